spellpost_tests(LINKS spellpost_sql rapidcheck)
