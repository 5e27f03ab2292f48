#include "extender/scripted.hpp"

namespace modweave::test {
namespace {

class Events : public Scripted {
protected:
    void start_level() {
        listen({"item_added", "item_removed", "item_equipped", "item_unequipped"});
        core->level_started({"shop"});
        game.people = {player_with({fists}, fists.handle), {{2, "npc_cop", "cop"}, {gun}}};
        ASSERT_EQ(frame(), "");
    }

    const extender::CarriedItem fists{{10, "item_w_fists", ""}};
    const extender::CarriedItem gun{{11, "item_w_uzi", "his"}};
};

TEST_F(Events, ReachListenersInOrderUntilTheyUnsubscribe) {
    EXPECT_EQ(run("def a(topic, data): raise ValueError\ndef b(topic, data): blse.log(topic + data)\n"
                  "first = blse.subscribe('my.x', a)\nblse.subscribe('my.x', b)"),
              "");
    EXPECT_THAT(run("blse.publish('my.x', '!')"),
                AllOf(HasSubstr("the listener for my.x stopped"), testing::EndsWith("my.x!\n")));
    EXPECT_EQ(value("(blse.unsubscribe(first), blse.unsubscribe(first))"), "(1, 0)");
    EXPECT_EQ(run("blse.publish('my.x')"), "my.x\n");
    EXPECT_EQ(value("blse.publish('blse.game_frame')"), "ValueError");
    EXPECT_EQ(value("blse.subscribe('', b)"), "ValueError");
    EXPECT_EQ(value("blse.subscribe('x', 1)"), "TypeError");
    EXPECT_THAT(run("blse.subscribe('my.y', blse.publish)\nblse.publish('my.y')"), HasSubstr("without end"));
}

TEST_F(Events, ALevelStartsAndEndsOnce) {
    listen({"level_init", "level_shutdown", "game_frame"});
    core->level_ends();
    core->level_started({"shop", "hub", "door", false});
    core->end_frame(false);
    core->level_ends();
    core->level_ends();
    core->level_started({"hub", "", "", true});
    EXPECT_EQ(take_log(), "level_init shop,hub,door,0\ngame_frame 0\nlevel_shutdown \nlevel_init hub,,,1\n");
}

TEST_F(Events, AnItemLeavesOneInventoryBeforeItEntersAnotherAndIsTakenInHandLast) {
    start_level();
    game.people = {player_with({fists, gun}, gun.handle), {{2, "npc_cop", "cop"}}};
    EXPECT_EQ(take_log(), "");
    EXPECT_EQ(frame(),
              "item_unequipped player,,item_w_fists,\nitem_removed npc_cop,cop,item_w_uzi,his\n"
              "item_added player,,item_w_uzi,his\nitem_equipped player,,item_w_uzi,his\n");
    EXPECT_EQ(frame(), "");
}

TEST_F(Events, AStackThatGrowsOrShrinksCounts) {
    start_level();
    game.people[1].items[0].count = 3;
    EXPECT_EQ(frame(), "item_added npc_cop,cop,item_w_uzi,his\n");
    game.people[1].items[0].count = 2;
    EXPECT_EQ(frame(), "item_removed npc_cop,cop,item_w_uzi,his\n");
}

TEST_F(Events, InventoriesAreSilentWhileALevelEndsAndLoads) {
    start_level();
    core->level_ends();
    game.people[0].items.clear();
    EXPECT_EQ(frame(), "");
    core->level_started({"hub"});
    game.people = {{{2, "npc_cop", "cop"}}};
    EXPECT_EQ(frame(), "");
    game.people = {player_with({gun}, gun.handle), {{2, "npc_cop", "cop"}, {fists}}};
    EXPECT_EQ(frame(), "");
    game.people[1].items.clear();
    EXPECT_EQ(frame(), "item_removed npc_cop,cop,item_w_fists,\n");
}

TEST_F(Events, AnInventoryIsListedInSlotOrderAndCountedByStacks) {
    EXPECT_EQ(value("blse.inventory()"), "ValueError");
    game.people = {player_with({gun, fists}),
                   {{2, "npc_cop", "cop"}, {{{12, "item_g_bloodpack", ""}, 3}}},
                   {{3, "npc_cop", "cop"}}};
    EXPECT_EQ(value("(blse.inventory(), blse.inventory('') == blse.inventory() and 1)"),
              "(['item_w_uzi', 'item_w_fists'], 1)");
    EXPECT_EQ(value("blse.inventory('Cop')"), "['item_g_bloodpack']");
    EXPECT_EQ(value("blse.inventory('nobody')"), "ValueError");
    EXPECT_EQ(value("[blse.item_count(who, 'item_g_bloodpack') for who in ('cop', 2, None, 'nobody')]"),
              "[3, 3, 0, -1]");
}

}  // namespace
}  // namespace modweave::test
