#include "cli/manage/conversation.hpp"

#include "base/formatted.hpp"

namespace modweave::cli {

namespace {

using manage::Question;

struct Answering {
    std::string_view yes, no, hint;
};

Answering options_for(Question::Kind kind) {
    switch (kind) {
        case Question::Kind::which_root:
            return {{}, {}, "nothing was installed; choose one of these with --root FOLDER"};
        case Question::Kind::namesake:
            return {"--replace",
                    {},
                    "if this is its new version, add --replace; to have both, add --name and another name"};
        case Question::Kind::whole_game:
            return {
                "--as-base", {}, "to put it beside the Vampire folder and make it the base, add --as-base"};
        case Question::Kind::newer_saves:
            return {"--copy-saves", "--leave-saves",
                    "add --copy-saves to take them along, which overwrites none, or --leave-saves"};
        default:
            return {"--force", {}, "nothing was changed; to go on all the same, add --force"};
    }
}

std::optional<std::size_t> answer_from_options(Context& context, const Question& question) {
    const Answering options = options_for(question.kind);
    if (question.kind == Question::Kind::values || context.arguments().has(options.yes)) return 0;
    if (context.arguments().has(options.no)) return std::nullopt;
    if (context.wants_json())
        context.print(
            Json::object({{"question", question.text}, {"details", Json::array(question.details)}}));
    Diagnostics list;
    for (const std::string& detail : question.details) list.add({Severity::note, {}, detail});
    context.report(list);
    throw Error("", question.text, std::string(options.hint));
}

Json step_json(const manage::Step& step) {
    return Json::object({{"action", step.verb.present}, {"name", step.name}, {"detail", step.detail}});
}

Json value_change_json(const manage::ValueChange& value) {
    return Json::object(
        {{"path", value.path}, {"address", value.address}, {"before", value.before}, {"after", value.after}});
}

}  // namespace

manage::Manner manner_of(Context& context) {
    return {context.is_dry_run(),
            [&context](const Question& question) { return answer_from_options(context, question); },
            context.progress("Files:")};
}

ExitStatus show(Context& context, const manage::Outcome& outcome, std::string_view if_idle, Json json) {
    context.report(outcome.diagnostics);
    if (outcome.applied) context.report(outcome.applied->diagnostics);
    if (context.wants_json()) {
        json.set("dry_run", context.is_dry_run());
        json.set("steps", Json::array(outcome.steps, step_json));
        json.set("values", Json::array(outcome.values, value_change_json));
        json.set("files_changed", outcome.applied ? outcome.applied->changes.size() : 0);
        context.print_with_messages(json);
    }
    for (const manage::Step& step : outcome.steps) context.line(step.sentence(context.is_dry_run()));
    if (outcome.steps.empty() && !if_idle.empty()) context.line(if_idle);
    for (const manage::ValueChange& value :
         std::span(outcome.values).first(context.is_dry_run() ? outcome.values.size() : 0)) {
        context.line(formatted("{}: {}: {} -> {}", value.path, value.address, value.before.value_or("(none)"),
                               value.after.value_or("(none)")));
    }
    if (outcome.applied) {
        context.line(formatted("{} {} in {}.", context.is_dry_run() ? "Would change" : "Changed",
                               counted(outcome.applied->changes.size(), "file"),
                               context.workspace().game().deployment().folder()));
    }
    return context.finish();
}

}  // namespace modweave::cli
