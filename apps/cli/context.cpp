#include "cli/context.hpp"

#include <utility>

#include "base/formatted.hpp"
#include "base/lines.hpp"

namespace modweave::cli {

Context::Context(const Surroundings& surroundings, Arguments arguments)
    : surroundings_(surroundings), arguments_(std::move(arguments)) {
    if (arguments_.has("--codepage")) codepage_ = checked_codepage(arguments_.text("--codepage"));
}

Context::~Context() {
    if (!workspace_ || !surroundings_.is_last_run) return;
    workspace_->unlock();
    [[maybe_unused]] static const Workspace* volatile left_to_the_system = workspace_.release();
}

std::string Context::path(std::string_view name) const {
    return typed_path(arguments_.text(name));
}

Workspace& Context::workspace(const std::string& folder) {
    if (workspace_) return *workspace_;
    Workspace::Options options{folder.empty() ? path("-C") : folder, path("--game-folder")};
    if (arguments_.has("--codepage")) options.codepage = codepage_;
    // Scripts run on one thread, and see the files in one order.
    const Host host = arguments_.has("--run-scripts") ? Host{disk()} : surroundings_.host;
    workspace_ = std::make_unique<Workspace>(host, std::move(options));
    codepage_ = workspace_->settings().codepage_in_use();
    return *workspace_;
}

void Context::remember_options() {
    if (!is_dry_run() && workspace().remember_options())
        note("this choice of base folder and code page is remembered for this game");
}

const View& Context::view() {
    const View& view = workspace().view();
    report(view.mods().diagnostics());
    report(view.diagnostics());
    return view;
}

void Context::report(const Diagnostics& diagnostics) {
    std::string text;
    for (const Diagnostic& diagnostic : diagnostics.all()) {
        if (diagnostic.severity == Severity::advice) continue;
        text += render(diagnostic, codepage_);
        if (wants_json() || diagnostic.severity == Severity::error) reported_.add(diagnostic);
    }
    if (!text.empty()) surroundings_.err(text);
}

void Context::note(std::string message, std::string hint) {
    report(Diagnostics(Diagnostic{Severity::note, {}, std::move(message), std::move(hint)}));
}

Progress Context::progress(std::string_view activity) {
    using namespace std::chrono_literals;
    using Clock = std::chrono::steady_clock;
    const bool in_place = surroundings_.err_is_terminal;
    return [this, activity, in_place, due = Clock::now() + 500ms, shown = false](std::size_t done,
                                                                                 std::size_t total) mutable {
        const bool is_last = done == total;
        if (is_last ? !shown : Clock::now() < due) return;
        surroundings_.err(formatted("{}{} {} of {}{}", in_place ? "\r" : "", activity, done, total,
                                    is_last || !in_place ? "\n" : ""));
        shown = !is_last;
        due = Clock::now() + (in_place ? 100ms : 2000ms);
    };
}

void Context::line(std::string_view text) {
    lines_.append(printable(text, codepage_)) += '\n';
}

void Context::print_file(const Slices& bytes) {
    if (!surroundings_.out_is_terminal) return surroundings_.out(bytes);
    const SourcePtr text = decode(make_source("the result", bytes.joined()));
    for (const std::string_view one : split_lines(text->text())) line(one);
}

void Context::print(const Json& json) {
    surroundings_.out(Slices(Bytes(json.dump(codepage_))));
}

void Context::print_with_messages(Json object) {
    object.set("messages", Json::array(reported_.all()));
    print(object);
}

ExitStatus Context::finish() {
    if (!lines_.empty() && !wants_json()) surroundings_.out(Slices(Bytes(std::exchange(lines_, {}))));
    return reported_.has_errors() ? partly_done : done;
}

}  // namespace modweave::cli
