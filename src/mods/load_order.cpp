#include "mods/load_order.hpp"

#include "base/lines.hpp"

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
    : text_(decode_typed(file)), encoding_(Encoding::of(file->text(), codepage)) {
    for (const std::string_view text : split_lines(text_->text())) {
        Line line = read_line(as_utf8(trim(text), codepage), folders);
        line.offset = text_->offset_of(trim(text));
        if (!line.folder.empty()) lines_.push_back(std::move(line));
    }
}

Slices LoadOrder::with_added(std::span<const std::string> folders) const {
    const std::string_view old = text_->text();
    const std::string_view ending = line_ending_near(old, old.size());
    std::string added(old.empty() || old.ends_with('\n') ? "" : ending);
    for (const std::string& folder : folders) added.append(folder).append(ending);
    Slices text(text_->bytes());
    text.append(Bytes(std::move(added)));
    return encode(text, encoding_);
}

Slices LoadOrder::without(std::string_view folder) const {
    const std::string_view text = text_->text();
    Splicer splicer(text_->bytes());
    for (const Line& line : lines_) {
        if (!equal_nocase(line.folder, folder)) continue;
        const std::size_t begin = line_start(text, line.offset);
        const std::size_t end = next_line_start(text, line.offset);
        std::size_t comment = text.find('#', begin);
        for (auto own = std::ranges::count(folder, '#'); own > 0 && comment < end; --own)
            comment = text.find('#', comment + 1);
        splicer.erase(begin, std::min(comment, end));
    }
    return encode(std::move(splicer).finish(), encoding_);
}

}  // namespace modweave
