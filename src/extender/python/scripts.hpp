#pragma once

#include "extender/extender.hpp"
#include "extender/python/object.hpp"

namespace modweave::extender::python {

/// The mods' scripts in a Python that is running, from their start until that Python's end.
class Scripts {
public:
    /// Makes the `blse` module, and puts the mods' folders on the path. Throws Error if Python fails in that.
    /// `merged_modules` are folders that come before those.
    explicit Scripts(Extender& extender, const std::vector<std::string>& merged_modules = {});
    Scripts(const Scripts&) = delete;
    /// Takes back all that the scripts have set up, and touches Python no more.
    ~Scripts();  // NOLINT(bugprone-exception-escape)

    /// Mod by mod in load order. One that fails is reported, and stops no other.
    void run_all();

    Extender& extender() const { return extender_; }
    /// The script that is running, or that gave the function that is.
    const Author& author() const { return author_; }
    /// Reports an exception with its traceback, and then gives nothing.
    std::optional<Object> attempt(const Author& author, std::string_view what,
                                  const std::function<Object()>& work);

private:
    void put_first_on_path(const std::vector<std::string>& folders);
    void finish_line();
    void print(const std::string& text);
    bool is_imported(const StoredFile& script) const;
    void run(const StoredFile& script);
    std::string python_path(const std::string& path) const;

    Extender& extender_;
    Author author_{std::string(python_author), std::string(python_author), std::string(python_author)};
    Object printer_;
    std::string unfinished_line_;
    std::vector<Object> modules_;       ///< Python empties a module that nothing refers to.
    std::vector<std::string> folders_;  ///< Of the scripts so far, as they stand on the path.
    NocaseMap<std::string, std::string> mod_by_script_name_;
};

}  // namespace modweave::extender::python
