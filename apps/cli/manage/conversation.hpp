#pragma once

// How the command line takes part in a change: its options answer the questions, and it prints the outcome.

#include "cli/context.hpp"
#include "manage/change.hpp"

namespace modweave::cli {

/// A question that no option answers ends the command, with an error that names the option.
manage::Manner manner_of(Context& context);

/// `if_idle` is the result when there was nothing to do. `json` holds the command's own fields.
ExitStatus show(Context& context, const manage::Outcome& outcome, std::string_view if_idle = {},
                Json json = Json::object({}));

}  // namespace modweave::cli
