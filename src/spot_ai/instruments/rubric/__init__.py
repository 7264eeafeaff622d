"""The AntiLLMY rubric: 27 signs, five criteria and three disqualifiers. Higher is cleaner."""
