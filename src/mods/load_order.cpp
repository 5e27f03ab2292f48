#include "mods/load_order.hpp"

#include "base/lines.hpp"
#include "base/typed_text.hpp"

namespace modweave {

namespace {

LoadOrder::Line read_line(std::string_view text, const NocaseSet<>& folders) {
    // The longest start of the line that is a folder, cutting only where a comment could begin.
    for (std::size_t end = text.size(); end != std::string_view::npos && end > 0;
         end = text.rfind('#', end - 1)) {
        const std::string_view name = trim(text.substr(0, end));
        if (folders.contains(name)) return {std::string(name)};
        if (name.starts_with('-') && folders.contains(trim(name.substr(1))))
            return {std::string(trim(name.substr(1))), false};
    }
    const std::string_view name = trim(text.substr(0, text.find('#')));
    const bool is_off = name.starts_with('-');
    return {std::string(trim(name.substr(is_off ? 1 : 0))), !is_off};
}

}  // namespace

LoadOrder::LoadOrder(const SourcePtr& file, const NocaseSet<>& folders, Codepage codepage)
    : text_(with_plain_spaces(decode_typed(file), Spaces::at_line_ends)),
      encoding_(Encoding::of(file->text(), codepage)) {
    for (const std::string_view text : split_lines(text_->text())) {
        Line line = read_line(as_utf8(trim(text), codepage), folders);
        line.offset = text_->offset_of(trim(text));
        if (!line.folder.empty()) lines_.push_back(std::move(line));
    }
}

}  // namespace modweave
