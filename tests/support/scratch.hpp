#pragma once

#include <map>
#include <string>

namespace modweave::test {

/// A folder of one test's own, removed with it. Paths are relative to it.
class Scratch {
public:
    using Files = std::map<std::string, std::string>;

    Scratch() : Scratch("тест") {}
    /// `word` goes into the folder's name.
    explicit Scratch(const std::string& word);
    Scratch(const Scratch&) = delete;
    ~Scratch();

    std::string path(const std::string& relative = {}) const;
    /// Makes the folders, and replaces a file that is there.
    void write(const std::string& relative, const std::string& text) const;
    void write(const std::string& folder, const Files& files) const;
    /// Copies a folder from anywhere.
    void copy_in(const std::string& from, const std::string& relative) const;
    void remove(const std::string& relative) const;

    bool exists(const std::string& relative) const;
    std::string read(const std::string& relative) const;
    /// Every file below a folder, by its path in it.
    Files files(const std::string& folder = {}) const;

private:
    std::string root_;
};

}  // namespace modweave::test
