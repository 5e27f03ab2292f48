#pragma once

// A profile is a named load order: modweave-profiles/NAME.ini, beside loadorder.txt. Format 1:
//
//     [profile]
//     format = 1
//     on = first_mod
//     off = second_mod

#include "manage/change.hpp"

namespace modweave::manage {

/// A load order that no profile holds is kept under this name when another takes its place.
constexpr std::string_view unsaved_profile_name = "last unsaved";

struct Profile {
    std::string name;
    std::vector<std::pair<std::string, bool>> mods;  ///< Each with whether it is switched on.

    /// Whether it switches on the same mods in the same order.
    bool is_in_use(const ModList& list) const;
};

/// By name. One that cannot be read is reported and left out.
std::vector<Profile> read_profiles(Workspace& workspace, Diagnostics& diagnostics);

Outcome save_profile(Workspace& workspace, const std::string& name, const Manner& manner);
/// Mods that it does not name are switched off.
Outcome use_profile(Workspace& workspace, const std::string& name, const Manner& manner);
Outcome delete_profile(Workspace& workspace, const std::string& name, const Manner& manner);

}  // namespace modweave::manage
