# Word lists that any recipe can include. Values in one list are alike in form and length, and
# easy to tell apart by ear.
lists:
  names:
    entity: person
    values: [Maya, Oliver, Priya, Daniel, Hannah, Victor, Sophie, Marcus, Nadia, Thomas, Lucy,
             Samuel, Rachel, Peter, Monica, Jacob, Alice, Robert, Jessica, Martin, Emily, George]
  towns:
    entity: place
    values: [Bristol, Oxford, Glasgow, Cambridge, Brighton, Cardiff, Dover, Newcastle, Liverpool,
             Manchester, London, Lancaster]
  drinks:
    entity: drink
    values: [green tea, black coffee, hot chocolate, orange juice, lemonade, cappuccino,
             mineral water, ginger beer, milkshake, espresso]
  dishes:
    entity: dish
    values: [tomato soup, carrot cake, apple pie, cheese omelette, chicken salad, mushroom risotto,
             lemon tart, fish pie, vegetable curry, banana bread]
  small_prices:
    entity: price
    values: [£2.50, £2.80, £3.20, £3.50, £3.75, £4.20, £4.50, £4.95]
  prices:
    entity: price
    values: [£20, £25, £35, £45, £55, £65, £75, £85, £95]
  times:
    entity: time
    values: ["8:45", "9:20", "10:30", "11:25", "12:40", "1:35", "2:45", "3:20", "4:30", "5:25"]
  days:
    entity: day
    values: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]
