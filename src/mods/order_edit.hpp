#pragma once

#include <list>

#include "mods/mod_list.hpp"

namespace modweave {

/// A change to loadorder.txt. The file belongs to the player, so its encoding and every other line stay. A
/// comment behind a name moves with it; one on a line of its own stays where it is.
class OrderEdit {
public:
    /// Starts by giving each new folder its line, so that the order stays as it is now.
    explicit OrderEdit(const ModList& mods);
    OrderEdit(const OrderEdit&) = delete;

    // Each of these gives a folder without a line one at the end.
    void set_enabled(std::string_view folder, bool enabled);
    void place_before(std::string_view folder, std::string_view other);
    void place_after(std::string_view folder, std::string_view other);
    /// Puts these folders in this order, on the lines that they now have between them.
    void permute(std::span<const std::string> folders);
    void erase(std::string_view folder);

    bool lists(std::string_view folder) const { return by_folder_.contains(folder); }
    /// The file as it would be stored.
    SourcePtr result() const;
    void save(Disk& disk) const;

private:
    struct Row {
        std::string text, ending;
        std::string folder;  ///< Empty for a comment or a blank line.
        bool enabled = true;
    };
    using Rows = std::list<Row>;

    Rows::iterator only_row(std::string_view folder);
    void take_name_off(Rows::iterator row);

    std::string path_;
    Encoding encoding_;
    std::string usual_ending_;
    Rows rows_;
    NocaseMap<std::vector<Rows::iterator>, std::string> by_folder_;
};

}  // namespace modweave
