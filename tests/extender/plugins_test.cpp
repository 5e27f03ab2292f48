#include "extender/plugin/plugins.hpp"

#include "extender/scripted.hpp"

namespace modweave::test {
namespace {

/// An entry's place in BLSE's table.
constexpr std::size_t index_of(std::size_t offset) {
    return 2 + (offset - offsetof(ModweaveHost, log)) / sizeof(void*);
}
static_assert(index_of(offsetof(ModweaveHost, list_inventory)) == 17 &&
              index_of(offsetof(ModweaveHost, item_set)) == 77 &&
              index_of(offsetof(ModweaveHost, spawn_entity)) == 132 &&
              index_of(offsetof(ModweaveHost, provide_file)) == 170 &&
              index_of(offsetof(ModweaveHost, add_item_class)) == 210 &&
              index_of(sizeof(ModweaveHost)) == 218);

class NativePlugins : public ::testing::Test {
protected:
    static int accept(const ModweaveHost* /*host*/) { return 1; }

    const ModweaveHost& add(const char* name, const char* dependencies = nullptr,
                            int (*start)(const ModweaveHost*) = accept, const char* requires_blse = nullptr) {
        const ModweavePluginInfo info{sizeof info, name, "1.2", "", "", requires_blse, dependencies};
        return plugins.add("mod", formatted("{}{}.dll", name, ++added), &info, start).host;
    }

    const ModweaveHost& started() {
        const ModweaveHost& host = add("own");
        plugins.start_all();
        game.log.clear();
        return host;
    }

    template <typename Function, typename... Arguments>
    std::string text(const ModweaveHost& host, Function function, Arguments... arguments) {
        std::string buffer(999, '?');
        std::size_t size = 0;
        return function(host.context, arguments..., buffer.data(), buffer.size(), &size) != 0
                   ? buffer.substr(0, size)
                   : "failed";
    }

    Bloodlines install;
    FakeGame game;
    Workspace workspace{{system_disk()}, {install.path("game")}};
    extender::Extender core{workspace.view(), game};
    extender::Plugins plugins{core};
    int added = 0;
};

TEST_F(NativePlugins, LoadAfterTheirDependenciesOrAreRefusedWithTheReason) {
    const ModweaveHost& host = add("a", "Z >= 1.1, m");
    add("b", "z>=1.10");
    add("c", "absent");
    add("d", "e");
    add("e", "d");
    add("f", "g");
    add("g", nullptr, [](const ModweaveHost* own) {
        own->add_item_class(own->context, "item_gone", "item_w_uzi");
        return 0;
    });
    add("h", nullptr, accept, "b0.6");
    add("m");
    add("m");
    add("z");
    plugins.start_all();
    EXPECT_EQ(text(host, host.list_plugins), "z 1.2\nm 1.2\na 1.2");
    EXPECT_EQ(text(host, host.plugin_version, "Z11.dll") + text(host, host.plugin_version, "g"), "1.2failed");
    for (const char* reason :
         {"needs z 1.10 or later", "absent, which is missing", "need each other", "g, which is not loaded",
          "declined to load", "needs BLSE b0.6", "the name 'm' is taken"})
        EXPECT_THAT(game.log, HasSubstr(reason));
    EXPECT_TRUE(core.classes.all().empty());
}

TEST_F(NativePlugins, ReachItemsThroughTheTable) {
    const ModweaveHost& host = started();
    EXPECT_EQ(host.item_set(host.context, "item_w_katana", "price", "7"), 2);
    game.load_item("item_w_katana", "Katana", 215);
    EXPECT_EQ(host.item_set(host.context, "item_w_katana", "weight", "8"), 1);
    EXPECT_EQ(host.item_set(host.context, "item_w_katana", nullptr, "8"), 0);
    EXPECT_TRUE(core.items.set({"python"}, "item_w_katana", "price", "9") &&
                core.items.reset("python", "item_w_katana"));
    ModweaveItemInfo info{sizeof info};
    ASSERT_EQ(host.item_info(host.context, "item_w_katana", &info), 1);
    EXPECT_EQ(formatted("{} {} {}", info.name, info.price, info.weight), "Katana 7 8");
    EXPECT_EQ(host.add_item_class(host.context, "item_new", "item_w_uzi"), 1);
    EXPECT_EQ(text(host, host.item_classes), "item_new\titem_w_uzi\town\t0\n");
    EXPECT_EQ(text(host, host.list_inventory, nullptr), "failed");
    game.people = {player_with({{{5, "item_a", ""}}, {{6, "item_b", ""}}})};
    EXPECT_EQ(text(host, host.list_inventory, nullptr), std::string("item_a\0item_b\0", 14));
}

TEST_F(NativePlugins, ProvideAndFilterFiles) {
    const ModweaveHost& host = started();
    EXPECT_EQ(host.provide_file(host.context, "a/b.txt", "abc", 2), 1);
    const ModweaveFilter halve = [](void*, const char*, const char* data, std::size_t size,
                                    void (*set)(void*, const char*, std::size_t),
                                    void* context) { set(context, data, size / 2); };
    EXPECT_EQ(host.add_file_filter(host.context, "a/*", halve, nullptr), 1);
    EXPECT_EQ(build(core.view, core.view.get("a/b.txt"), History::dropped).bytes.joined().view(), "a");
    EXPECT_EQ(text(host, host.mod_file_owner, "a/b.txt"), "(provided)");
    std::array<char, 4> small{};
    std::size_t size = 0;
    host.mod_file_owner(host.context, "a/b.txt", small.data(), small.size(), &size);
    EXPECT_EQ(formatted("{} {}", small.data(), size), "(pr 10");
}

TEST_F(NativePlugins, OtherThreadsMayOnlyAddTasks) {
    const ModweaveHost& host = started();
    int runs = 0;
    std::thread([&] {
        EXPECT_EQ(host.publish(host.context, "my.x", nullptr, 0), 0);
        EXPECT_EQ(host.add_task(
                      host.context, [](void* count) { ++*static_cast<int*>(count); }, &runs),
                  1);
    }).join();
    plugins.run_tasks();
    plugins.run_tasks();
    EXPECT_EQ(runs, 1);
}

TEST_F(NativePlugins, EntriesThatAreNotOfferedReportFailure) {
    const ModweaveHost& host = started();
    const auto call = [](void* entry) { return reinterpret_cast<long long (*)()>(entry)(); };
    EXPECT_EQ(call(host.unsupported_9[0]), 0);
    EXPECT_EQ(call(host.unsupported_19[27 - 19]), -1);
    EXPECT_EQ(call(host.unsupported_43[44 - 43]), -4);
    EXPECT_EQ(call(host.unsupported_216[1]), 0);
}

}  // namespace
}  // namespace modweave::test
