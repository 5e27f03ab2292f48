#pragma once

#include <wx/string.h>

#include "base/encoding.hpp"

namespace modweave::desktop {

/// Valid on one line, whatever bytes it is given.
wxString to_wx(std::string_view text, Codepage codepage = default_codepage);
std::string from_wx(const wxString& text);
std::string path_from_wx(const wxString& path);

/// Its own name first, since that is what a narrow column must still show.
std::string shown_address(std::string_view address);

/// With a capital, unless it starts with a name, and a full stop.
std::string sentence(std::string_view text, bool starts_with_name = false);
/// Its file and line, as people say them. Empty if it has none.
std::string place_of(const Diagnostic& diagnostic);
/// What happened and what to do, as sentences.
std::string told(const Diagnostic& diagnostic);

}  // namespace modweave::desktop
