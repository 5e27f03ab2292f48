#include <gmock/gmock.h>

#ifdef _WIN32
#include <windows.h>

#include <thread>

#include "base/paths.hpp"
#include "base/win32.hpp"
#else
#include <sys/resource.h>
#endif

#include <csignal>
#include <filesystem>

#include "base/files.hpp"
#include "base/walk.hpp"
#include "support/failing_disk.hpp"
#include "support/scratch.hpp"

namespace modweave::test {
namespace {

TEST(TheDisk, NeverWritesOverAFile) {
    const Scratch scratch;
    scratch.write("a", "old");
    EXPECT_THROW(system_disk().write(scratch.path("a"), Slices(Bytes("new")), {}), DiskError);
    EXPECT_EQ(scratch.read("a"), "old");
}

TEST(TheDisk, CopiesWithAChosenTimeIntoAFileOfItsOwn) {
    const Scratch scratch;
    scratch.write("a", "bytes");
    constexpr FileTime time = 1'100'000'000'000'000'000;
    EXPECT_EQ(system_disk().copy(scratch.path("a"), scratch.path("b"), {.modified = time}), 5U);
    EXPECT_EQ(system_disk().stat(scratch.path("b"))->modified, time);
    EXPECT_NE(system_disk().stat(scratch.path("a"))->modified, time);
    EXPECT_EQ(system_disk().read_part(scratch.path("b"), 2, 100).view(), "tes");
}

TEST(TheDisk, CopiesAFileOfManyChunks) {
    const Scratch scratch;
    const std::string bytes = std::string(300'000, 'a') + "end";
    scratch.write("a", bytes);
    EXPECT_EQ(system_disk().copy(scratch.path("a"), scratch.path("b"), {}), bytes.size());
    EXPECT_TRUE(scratch.read("b") == bytes);
}

TEST(TheDisk, TakesPathsBeyondTheOldWindowsLimit) {
    const Scratch scratch;
    const std::string path = std::string(150, 'a') + "/" + std::string(150, 'b') + "/c.txt";
    scratch.write(path, "deep");
    EXPECT_EQ(scratch.files(), (Scratch::Files{{path, "deep"}}));
}

TEST(TheDisk, GivesALockToOneHolderAtATime) {
    const Scratch scratch;
    auto first = system_disk().try_lock(scratch.path("lock"));
    ASSERT_NE(first, nullptr);
    EXPECT_EQ(system_disk().try_lock(scratch.path("lock")), nullptr);
    first.reset();
    EXPECT_NE(system_disk().try_lock(scratch.path("lock")), nullptr);
}

TEST(ReplacingAFile, LeavesTheOldOrTheNewWhereverItIsStopped) {
    const Scratch scratch;
    for (std::size_t call = 0; call < 4; ++call) {
        scratch.write("a", "old");
        FailingDisk disk(call, FailingDisk::Fault::death);
        EXPECT_THROW(replace_file(disk, scratch.path("a"), Slices(Bytes("newer"))), DiskError);
        EXPECT_EQ(scratch.read("a"), call < 3 ? "old" : "newer");
    }
}

// Wine cannot make links.
#ifdef _WIN32
TEST(TheDisk, NeverGivesAnEmptyNameForABrokenOne) {
    EXPECT_EQ(win32::narrow(std::wstring{L'a', wchar_t{0xD800}}), "a\uFFFD");
}

TEST(TheDisk, WaitsForAFileThatAScannerHolds) {
    const Scratch scratch;
    scratch.write("a", "old");
    HANDLE held = CreateFileW(win32::wide(scratch.path("a")).c_str(), GENERIC_READ, FILE_SHARE_READ, nullptr,
                              OPEN_EXISTING, 0, nullptr);
    EXPECT_THROW(replace_file(win32::disk_that_never_waits(), scratch.path("a"), "hasty"), DiskError);
    const std::jthread scanner([&] {
        Sleep(50);
        CloseHandle(held);
    });
    replace_file(system_disk(), scratch.path("a"), "new");
    EXPECT_EQ(scratch.files(), (Scratch::Files{{"a", "new"}}));
}

TEST(TypedPaths, MayEndInAQuoteThatABackslashEscaped) {
    EXPECT_EQ(typed_path(R"(.\My Mod")"), "./My Mod");
}
#else
TEST(TheDisk, RemovesAFileThatItCouldNotFinish) {
    const Scratch scratch;
    rlimit old{};
    getrlimit(RLIMIT_FSIZE, &old);
    const rlimit small{10, old.rlim_max};
    std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &small);
    EXPECT_THROW(system_disk().write(scratch.path("big"), Slices(Bytes(std::string(100, 'x'))), {}),
                 DiskError);
    setrlimit(RLIMIT_FSIZE, &old);
    EXPECT_FALSE(scratch.exists("big"));
}

TEST(ReplacingAFile, KeepsItsPermissions) {
    const Scratch scratch;
    scratch.write("a", "old");
    std::filesystem::permissions(scratch.path("a"), std::filesystem::perms::owner_read);
    replace_file(system_disk(), scratch.path("a"), "new");
    EXPECT_EQ(std::filesystem::status(scratch.path("a")).permissions(), std::filesystem::perms::owner_read);
}

TEST(Walking, FollowsLinksInsideAndSkipsThoseThatLeadOutOrRound) {
    const Scratch scratch;
    scratch.write("", {{"mod/sub/a", "1"}, {"mod2/secret", "2"}});
    std::filesystem::create_symlink("sub/a", scratch.path("mod/inside"));
    std::filesystem::create_symlink("../mod2/secret", scratch.path("mod/outside"));
    std::filesystem::create_symlink("..", scratch.path("mod/sub/round"));
    Walk walk{scratch.path("mod"), Walk::Links::followed_inside};
    walk_folders(system_disk(), one_by_one, Disk::Detail::kinds, {&walk, 1});
    EXPECT_THAT(walk.files, ::testing::ElementsAre(::testing::Field(&FoundFile::path, "inside"),
                                                   ::testing::Field(&FoundFile::path, "sub/a")));
    EXPECT_EQ(walk.diagnostics.all().size(), 2U);
}

TEST(RemovingATree, DoesNotFollowLinks) {
    const Scratch scratch;
    scratch.write("", {{"kept/a", "1"}, {"tree/b", "2"}});
    std::filesystem::create_symlink("../kept", scratch.path("tree/link"));
    std::filesystem::create_symlink("kept", scratch.path("link"));
    remove_tree(system_disk(), scratch.path("tree"));
    remove_tree(system_disk(), scratch.path("link"));
    EXPECT_EQ(scratch.files(), (Scratch::Files{{"kept/a", "1"}}));
}
#endif

}  // namespace
}  // namespace modweave::test
