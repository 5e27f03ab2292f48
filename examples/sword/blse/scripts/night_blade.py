# Ends the quest when the player gets the sword. The game's Python is 2.1.
import __main__

import blse


def on_item_added(topic, data):
    owner_class, owner_name, item_class, item_name = data.split('\0')
    if owner_class == 'player' and item_class == 'item_w_night_blade':
        __main__.FindPlayer().SetQuest('Night Blade', 2)
        blse.show_text('The Night Blade is yours.', 'top')


blse.subscribe('blse.item_added', on_item_added)
