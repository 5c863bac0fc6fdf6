options: {library: starter@v1, tts: {name: piper}}
suites:
  sounds:
    options: {recipe: all@v1}
    scenes:
      - kitchen/is_that_enough
      - park/nature_homework
      - farm/what_shes_worth
      - assistant/before_you_set_off
      - farm/checking_up
      - clinic/farm_round
      - watch/ten_till_six
      - cafe/from_both_of_us
      - workshop/a_few_swings
      - home/downstairs_has_a_job
      - cafe/mind_her_a_minute
      - park/packed_away
      - train/empty_desk
      - hearing/new_implant
      - market/home_for_tea
      - watch/still_at_it_upstairs
      - office/trade_show_swag
      - kitchen/message_about_dinner
      - street/past_your_marker
      - clinic/evening_round
      - workshop/off_the_scaffold
      - street/late_for_lunch
      - assistant/since_seven_this_morning
      - hearing/before_you_go
      - home/packing_for_tomorrow
      - train/off_the_branch_line
      - harbour/wandered_off
      - market/came_by_bus
  voices:
    options: {recipe: voices@v1}
    scenes:
      - voices/the_new_arrival
      - voices/till_payday
      - voices/who_fetches_the_kids
      - voices/this_ones_my_bus
      - voices/two_at_the_bedside
      - voices/taking_the_kit_home
      - voices/making_up_the_spare_bed
      - voices/kit_left_at_home
      - voices/lend_us_your_tent
      - voices/assistant_exchange_rate
      - voices/assistant_money_tonight
      - voices/assistant_back_by_six
      - voices/what_the_gardener_did
      - voices/captain_for_saturday
      - voices/going_nowhere
      - voices/replacement_bus
      - voices/viewing_the_room
      - voices/two_offers
      - voices/whose_van
      - voices/assistant_paying_back
      - voices/put_back_to_may
      - voices/tag_left_on
      - voices/missing_order_number
      - voices/getting_to_the_trade_fair
      - voices/assistant_commercial_break
      - voices/assistant_for_my_sister
      - voices/my_floor
      - voices/just_off_nights
  space:
    options: {recipe: spatial@v1, mic: binaural}
    scenes:
      - spatial/new_speakers
      - spatial/by_your_left_hand
      - spatial/bride_or_groom
      - spatial/across_the_corridor
      - spatial/on_the_platform
      - spatial/leave_it_next_door
      - spatial/first_shift_with_the_mop
      - spatial/late_for_the_match
      - spatial/allow_for_the_wind
      - spatial/the_rough_mix
      - spatial/load_of_hay
      - spatial/up_the_drive
  episodes:
    options: {recipe: all@v1, episode: {minutes: 4, gap_s: 60}}
    scenes:
      - - office/trade_show_swag
        - home/downstairs_has_a_job
        - workshop/a_few_swings
        - clinic/farm_round
        - assistant/since_seven_this_morning
        - watch/still_at_it_upstairs
      - - farm/what_shes_worth
        - park/packed_away
        - kitchen/is_that_enough
        - hearing/new_implant
        - cafe/mind_her_a_minute
        - hearing/before_you_go
