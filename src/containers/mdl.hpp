#pragma once

// A model starts with "IDST" and the version 2531. It names the models whose animations it borrows in a table
// of 116-byte records; each points, from its own start, to a path and to 56 bytes for each of this model's
// bones, which the engine fills in. Sequences are 764-byte records that start with the offsets of their name
// and their activity's name. Changes go at the end of the file, so nothing else moves, and the checksum
// stays, so the files that belong to the model still match it.

#include <functional>

#include "base/nocase_map.hpp"
#include "base/source.hpp"

namespace modweave::mdl {

/// Gives fewer bytes where the file ends.
using ReadPart = std::function<Bytes(std::size_t offset, std::size_t size)>;

// Each of these throws Error for a file that is no model of this game, or is damaged.

/// Reads only the table and its paths.
std::vector<std::string> includes(const std::string& name, const ReadPart& read);
std::vector<std::string> includes(const Source& model);
std::vector<std::string> sequence_names(const Source& model);

/// The new include comes last, so that the sequences keep their numbers.
Bytes with_include(const Source& model, std::string_view path);
/// Renames these sequences to NAME@orig, and keeps the game from choosing them for an activity.
Bytes with_sequences_hidden(const Source& model, const NocaseSet<std::string>& names);

}  // namespace modweave::mdl
