#include "extender/python/scripts.hpp"

#include "base/formatted.hpp"
#include "base/lines.hpp"
#include "base/typed_text.hpp"
#include "extender/python/blse_module.hpp"
#include "games/bloodlines/extender_files.hpp"

namespace modweave::extender::python {

namespace {

/// The script's own innermost line; 0 if the traceback has none.
std::size_t line_in(std::string_view traceback, std::string_view script_name) {
    // Python 2.1 does not name the file of a syntax error.
    const bool is_unnamed = traceback.starts_with("  File \"<string>\"");
    const std::string mark = formatted("{}\", line ", is_unnamed ? "<string>" : script_name);
    const std::size_t at = traceback.rfind(mark);
    if (at == npos) return 0;
    const std::string_view rest = traceback.substr(at + mark.size());
    return parse_integer(rest.substr(0, rest.find_first_not_of("0123456789"))).value_or(0);
}

std::string module_name(const StoredFile& script) {
    return std::string(stem(script.path));
}

}  // namespace

Scripts::Scripts(Extender& extender, const std::vector<std::string>& merged_modules) : extender_(extender) {
    try {
        const Object module = make_blse_module(*this);
        Object::import("sys")["modules"].set_key("blse", module);
        // Dialogue conditions and the console see only the names in __main__.
        Object::import("__main__").set("blse", module);
        for (const auto& mod : extender_.view.mod_layers()) {
            std::vector<std::string_view> paths;
            for (const StoredFile& file : mod->files) paths.push_back(file.path);
            put_first_on_path(bloodlines::module_folders(mod->location, paths));
        }
        put_first_on_path(merged_modules);
        printer_ = writer([this](const std::string& text) { print(text); });
        // Some may have outlived a restart of the game.
        for (const StoredFile* script : bloodlines::script_files(extender_.view)) {
            if (is_imported(*script)) Object::import("sys")["modules"].remove_key(module_name(*script));
        }
    } catch (const Raised&) {
        throw Error({.message = "Python could not be made ready for the scripts", .trace = take_traceback()});
    }
}

// NOLINTNEXTLINE(bugprone-exception-escape): taking things back fails only without memory.
Scripts::~Scripts() {
    abandon_objects();
    extender_.forget(python_author);
}

std::string Scripts::python_path(const std::string& path) const {
    if (auto spelled = c_library_path(extender_.view.disk().real_path(path))) return std::move(*spelled);
    throw Error(path,
                "Python cannot open this, because its path has letters from outside the system's language",
                "rename the folder with plain letters");
}

void Scripts::print(const std::string& text) {
    unfinished_line_ += text;
    for (std::size_t end = 0; (end = unfinished_line_.find('\n')) != npos;
         unfinished_line_.erase(0, end + 1)) {
        extender_.messages.report(author_.says(Severity::note, unfinished_line_.substr(0, end)));
        extender_.game.print(unfinished_line_.substr(0, end + 1));
    }
}

bool Scripts::is_imported(const StoredFile& script) const {
    const auto module = Object::import("sys")["modules"].find_key(module_name(script));
    return module && module->has("__file__") &&
           (*module)["__file__"].text().starts_with(python_path(std::string(parent_path(script.name()))));
}

void Scripts::put_first_on_path(const std::vector<std::string>& folders) {
    const Object path = Object::import("sys")["path"];
    try {
        for (int place = 0; const std::string& folder : folders)
            path["insert"].call({place++, python_path(folder)});
    } catch (const Error& error) {
        extender_.messages.report(error.diagnostic());
    }
}

/// `print "a",` leaves its line open.
void Scripts::finish_line() {
    if (unfinished_line_.empty()) return;
    print("\n");
    printer_.set("softspace", 0);
}

std::optional<Object> Scripts::attempt(const Author& author, std::string_view what,
                                       const std::function<Object()>& work) {
    const ScopedValue running(author_, author);
    try {
        // Left to itself, the game's Python prints into a small pipe, and hangs when that is full.
        const Redirection to_log(printer_);
        Object result = work();
        finish_line();
        return result;
    } catch (const Raised&) {
        const std::string traceback = take_traceback();
        finish_line();
        const auto lines = split_lines(trim(traceback));
        Diagnostic fault = author.says(Severity::error,
                                       formatted("{} stopped: {}", what, lines.empty() ? "" : lines.back()));
        if (const std::size_t line = line_in(traceback, file_name(author.file)); line != 0)
            fault.position = {line, 1};
        fault.trace = traceback;
        extender_.messages.report(fault);
    } catch (const Error& error) {
        Diagnostic fault = error.diagnostic();
        fault.mod = author.mod;
        extender_.messages.report(fault);
    }
    return std::nullopt;
}

void Scripts::run(const StoredFile& script) {
    const std::string name = module_name(script);
    const std::string folder = python_path(std::string(parent_path(script.name())));
    if (folders_.empty() || folders_.back() != folder) {
        // After the game's folders, so that no script hides one of its modules, but before earlier mods'.
        const Object search_path = Object::import("sys")["path"];
        search_path["insert"].call({static_cast<int>(search_path.items().size() - folders_.size()), folder});
        folders_.push_back(folder);
    }
    const std::string path = join_path(folder, file_name(script.path));
    const Object known_modules = Object::import("sys")["modules"];
    const auto namesake = known_modules.find_key(name);
    const bool was_imported = is_imported(script);
    const bool is_taken_by_script = mod_by_script_name_.contains(name);
    if (is_taken_by_script || (namesake && !was_imported)) {
        extender_.messages.report(author_.says(
            Severity::warning,
            is_taken_by_script
                ? formatted("{} has a script of this name too; both run, and 'import {}' now gives this one",
                            mod_by_script_name_.at(name), name)
                : formatted("Python has a module {} already, so this script cannot be imported", name),
            "name scripts after their mod"));
    }
    if (was_imported || !namesake || is_taken_by_script) mod_by_script_name_[name] = script.mod();
    if (was_imported) return;

    const Object module = modules_.emplace_back(Object::module(name));
    module.set("__file__", path);
    if (!namesake || is_taken_by_script) known_modules.set_key(name, module);
    execute(module, std::string(decode_typed(script.read(extender_.view.disk()))->text()), path);
}

void Scripts::run_all() {
    bloodlines::ItemClasses& classes = extender_.classes;
    for (const StoredFile* script : bloodlines::script_files(extender_.view)) {
        const Author author{std::string(python_author), script->mod(), script->name()};
        const auto ran = attempt(author, "the script", [&] {
            run(*script);
            return Object();
        });
        if (ran) continue;
        // Its other classes stay, since saves may hold their items.
        classes.remove_if([&](const bloodlines::ItemClass& added) {
            return added.origin == author.file && classes.is_declared(added.name);
        });
    }
    // The Unofficial Patch cuts entries off the path's end by count, so none of ours may stay there.
    attempt(author_, "tidying the path", [&] {
        const Object path = Object::import("sys")["path"];
        for (const std::string& folder : folders_) {
            if (path["count"].call({folder}).is_true()) path["remove"].call({folder});
        }
        return Object();
    });
}

}  // namespace modweave::extender::python
