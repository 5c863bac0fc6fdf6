# A long list of names. It stands apart from words.yaml, whose content stored recipes depend on.

lists:
  people:
    entity: person
    values: [Maya, Oliver, Priya, Daniel, Hannah, Victor, Sophie, Marcus, Nadia, Thomas, Lucy,
             Samuel, Rachel, Peter, Monica, Jacob, Alice, Robert, Jessica, Martin, Emily, George,
             Aisha, Callum, Deborah, Emeka, Fatima, Gareth, Imran, Joanna, Kevin, Leila, Miguel,
             Naomi, Omar, Patrick, Rosa, Stefan, Tariq, Ursula, Wendy, Yasmin, Carlos, Bridget,
             Dominic, Farouk, Gloria, Hassan, Ingrid, Jamal, Katrina, Lorenzo, Malcolm, Nigel,
             Paula, Rajesh, Simone, Trevor, Vanessa, Winston, Zara, Brenda]
