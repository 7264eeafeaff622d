"""Joins the ledger and the archived reports to the findings of one reading."""
