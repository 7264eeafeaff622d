# Signs of each genre. A sign scores its weight times a slowly growing measure of its rate against `common`.
# The names of the strongest signs are shown as the basis of the inference. With no clear sign, it is web-public.
manuscript:
  - name: section names of a paper
    weight: 0.5
    headings:
      - (abstract|methods|materials and methods|results|discussion|related work|experiments|experimental setup|limitations|conclusions|statement of need)
  - name: citations
    weight: 0.4
    common: 2
    marks: [citation, crossref]
    phrases: [et al, ", # ) .|,|;"]
  - name: figures and tables
    weight: 2.3
    phrases: ["(figure|fig|figs|table|equation|section|appendix) [.] #", (figure|fig|table|equation|section) ￼]
  - name: reported results
    weight: 2.2
    common: 1.5
    phrases:
      - we [also|then|first|further] (found|find|show|showed|observe|observed|measured|evaluated|trained|tested|performed|report|compared|used|present|analyzed|analysed|demonstrate|conducted|ran)
      - (was|were) (measured|performed|observed|used|collected|obtained|conducted|detected|analyzed|analysed|incubated|calculated|determined|found|trained|associated)
      - (this|our|the original|the present) (paper|study|experiments|results|findings)
      - results (show|suggest|indicate|demonstrate)
      - outperforms|outperformed|achieves|significantly
  - name: research vocabulary
    weight: 0.9
    common: 4
    phrases: [dataset|datasets|baseline|baselines|accuracy|samples|method|methods|experiments|parameters|cells|patients|corpus|ablation|statistically|respectively|algorithm]
  - name: measurements
    weight: 1
    common: 2
    phrases: ["p|n|r =|< #", "# ± #", "# (%|cm|km|mg|ml|mm|nm|μm|µm|μl|µl|kg|min|h|ms|hz|°|epochs)", (confidence interval|standard deviation)]
  - name: academic connectives
    weight: 1.3
    common: 2.5
    phrases: [(compared to|compared with|consistent with|in contrast|due to the|associated with|as shown|as described|in this study|suggesting that|indicating that|the number of|the presence of|whereas|thus)]
  - {name: a bibliography, weight: 4, bibliography: true}
  - {name: an abstract, weight: 2, common: 0.4, headings: [^ (abstract|author summary|statement of need) $]}
  - {name: LaTeX source, weight: 4, formats: [latex]}
grant:
  - name: section names of a proposal
    weight: 2.4
    common: 0.7
    headings:
      - (specific aims|expected outcomes|expected results|research objectives|broader impacts|intellectual merit|budget|work plan|timeline|success criteria|proposed approach|proposal|research strategy|deliverables)
  - name: planned work
    weight: 2.8
    common: 1.5
    phrases:
      - we [also|then] (will|expect|anticipate|request|plan to) (evaluate|develop|test|investigate|measure|compare|conduct|train|use|design|build|recruit|collect|assess|analyze|analyse|determine|characterize|apply|explore|employ|establish|that|to)
      - will be (evaluated|used|conducted|developed|trained|tested|measured|implemented|compared|recruited|collected|assessed|performed|designed)
      - (this|the proposed) (research|project|study|work|framework) (will|aims|proposes)
  - name: the words of a proposal
    weight: 2.3
    phrases: [(this proposal|research proposal|proposed research|proposed project|principal investigator|preliminary data|funding period), "(aim|objective|work package) #"]
  - name: proposed research
    weight: 1.8
    common: 4
    phrases: [dataset|datasets|baseline|baselines|method|methods|experiments|research|hypothesis|framework]
  - {name: a bibliography, weight: 2.5, bibliography: true}
email:
  - name: a greeting
    weight: 1.6
    longest: 900
    phrases: ["^ (hi|hello|dear|good morning|good afternoon) ...4 ,|:|!", ^ dear _, "^ subject|to|from|cc :", finds you well]
  - name: a sign-off
    weight: 1.4
    longest: 900
    phrases: ["^ (best|regards|cheers|thanks|thank you|many thanks|sincerely|warmly|yours) ,", (best|kind|warm) (regards|wishes)]
  - name: requests to the reader
    weight: 0.5
    longest: 900
    phrases: [(let me know|please find|i have attached|i've attached|following up|could you|your email|get back to)]
chat-Slack:
  - name: mentions and channels
    weight: 1.5
    common: 3
    longest: 1500
    phrases: ["@ _", ": (thumbsup|tada|eyes|pray|smile|rocket|wave|white_check_mark|joy) :", "# : # am|pm"]
  - name: workplace shorthand
    weight: 1.3
    common: 3
    phrases: [fyi|lgtm|eod|ptal|standup|imo|iirc|afaik|ooo|wfh, (heads up|hey team|hey folks|hey all|in the thread|this channel)]
chat-texts:
  - name: texting shorthand
    weight: 2.2
    common: 4
    phrases: [lol|lmao|omg|omw|haha|hahaha|idk|ur|u|btw|ttyl|brb|tmrw|thx|pls|ya|k|xx|gonna|wanna|😂|❤|😭|👍|😊]
    longest: 1500
notes:
  - name: headings of notes
    weight: 1.9
    headings: [(agenda|attendees|attendance|action items|minutes|notes|todo|to do|next steps|meeting|triage|standup)]
  - name: the shorthand of notes
    weight: 1.8
    common: 1.5
    phrases: [todo|tbd, (action item|action items|next meeting|last meeting|follow up|w /), ^ (need to|discussed|agreed|decided|should|maybe|seems|probably)]
  - name: labelled lines
    weight: 1.5
    common: 8
    phrases: ["^ _ :"]
creative:
  - name: narration
    weight: 1.6
    common: 8
    phrases: [he|she|him|her|his|himself|herself]
  - name: dialogue
    weight: 1.9
    common: 2
    phrases: [', " ..2 (said|asked|replied|whispered|cried|says|muttered)', '?|! " ..1 (said|asked|cried)', ^ " (i|you|what|no|yes|oh|well|i'm|don't)]
  - name: scene and gesture
    weight: 3.3
    common: 3
    phrases: [looked|nodded|smiled|stared|laughed|walked|sat|stood|turned|glanced|eyes|door|window|voice|hands|sighed|felt|knew|night|hand|face|head|air|dark|floor|breath|fingers|smell|cold|pulled|watched|leaned]
  - name: a story's past tense
    weight: 1.4
    common: 8
    phrases: ["i|he|she (was|had|could|didn't|couldn't|knew|saw|thought|said|went)", (i'd|he'd|she'd|hadn't|wasn't|had been)]
career:
  - name: the words of an application
    weight: 2.6
    common: 1.5
    longest: 2000
    phrases:
      - (hiring manager|hiring committee|search committee|my resume|my résumé|my cv|my application|my career|my experience|my background|my skills|years of experience|your team|your company|your consideration)
      - (writing|excited|pleased|like) to (apply|express my)
      - (for|in) (the|this) ..4 (position|role) (at|with)
      - (as|in my role as) a|an ..3 at _ ..2 , i
  - name: headings of a CV
    weight: 2
    common: 2
    longest: 2000
    headings: [^ (work experience|professional experience|experience|employment|education|skills|certifications|curriculum vitae|professional summary) $]
web-public:
  - name: address to the reader
    weight: 0.6
    common: 5
    phrases: [your|you'll|you're|(you can)]
  - name: the words of a post or essay
    weight: 1.3
    phrases: [(this post|blog post|this article|this essay|this guide|this chapter|this release|check out|learn more|sign up), essay|readers|reader|narrative|novel's|society|cultural|government|political]
  - name: exposition
    weight: 1.7
    common: 3
    phrases: [(for example|such as|for instance|often|people)]
  - name: links
    weight: 0.5
    common: 4
    marks: [link]
