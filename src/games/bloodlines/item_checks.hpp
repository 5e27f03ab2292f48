#pragma once

#include <mutex>
#include <set>

#include "games/bloodlines/item_classes.hpp"
#include "view/builder.hpp"

namespace modweave::bloodlines {

/// The classes that mods add: those that scripts have left with the view, or else those of the mods' lists,
/// whose faults are then reported.
ItemClasses added_item_classes(const View& view, Diagnostics& diagnostics);

/// Those whose code was not run, and may add classes and files that nothing else declares.
NocaseSet<> mods_with_unseen_code(const View& view);

/// Reports each added class that the game could not create.
void check_item_classes(const View& view, const ItemClasses& classes, Diagnostics& diagnostics);

/// What `check` knows of items. Safe to share between threads.
class ItemChecks {
public:
    ItemChecks(const View& view, Diagnostics& diagnostics);

    void check_file(const ViewEntry& entry, const Built& built, Diagnostics& diagnostics) const;
    /// Gives whether the change names an item in a merchant's stock.
    bool check_stock(const Edit& change, Diagnostics& diagnostics) const;
    /// A merge adds a key that it does not find, so a slip in its name changes nothing without a word.
    void check_added_keys(std::span<const Edit> changes, Diagnostics& diagnostics);

private:
    /// Of the values that some item file of the game has.
    const std::set<std::string>& stock_addresses();

    std::once_flag stock_is_read_;
    std::set<std::string> stock_addresses_;
    const View& view_;
    ItemClasses classes_;
    NocaseSet<> mods_with_unseen_code_;
};

}  // namespace modweave::bloodlines
