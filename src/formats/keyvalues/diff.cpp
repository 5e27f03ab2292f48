#include "base/formatted.hpp"
#include "base/lines.hpp"
#include "base/nocase_map.hpp"
#include "formats/keyvalues/keyvalues.hpp"
#include "formats/keyvalues/selectors.hpp"

namespace modweave::keyvalues {

namespace {

/// A merge can add and remove an entry with such a name, but not change it.
bool looks_like_syntax(std::string_view name) {
    return name.starts_with('+') || name.starts_with('-') || name.starts_with('@');
}

class Differ {
public:
    Differ(const Version& base, const Version& edited)
        : base_(base),
          edited_(edited),
          old_(base.tree()),
          new_(edited.tree()),
          line_ending_(line_ending_near(old_.source()->text(), 0)) {}

    Diff run() && {
        compare(whole_file, whole_file);
        return std::move(diff_);
    }

private:
    void line(std::string_view text) { diff_.patch.append(depth_, '\t').append(text).append(line_ending_); }
    void pair_line(std::string_view key_token, std::string_view sign, std::string_view value_token) {
        line(spelled(key_token, sign) + "\t" + spelled(value_token));
    }
    void position_line(std::size_t index) {
        line(formatted("\"@at\"\t\"{}\"", index + 1));
        diff_.needs_modweave = true;
    }
    template <typename Body>
    void block(std::string_view key_token, std::string_view sign, Body body) {
        line(spelled_name(key_token, sign));
        line("{");
        ++depth_;
        body();
        --depth_;
        line("}");
    }

    void write_whole(NodeId entry, std::string_view sign) {
        if (looks_like_syntax(new_.key(entry))) sign = "+";
        if (!new_.is_block(entry)) return pair_line(new_.key_token(entry), sign, new_.value_token(entry));
        block(new_.key_token(entry), sign,
              [&] { new_.for_each_child(entry, [&](NodeId child) { write_whole(child, ""); }); });
    }

    void compare(NodeId old_block, NodeId new_block) {
        for (PairedNamesakes& group : pair_children(base_, old_block, edited_, new_block)) {
            for (std::size_t n = 0; n < group.partners.size(); ++n) {
                if (is_changed(group, n) && looks_like_syntax(new_.key(group.new_entries[n])))
                    group.partners[n] = unpaired;
            }
            unpair_moved(group.partners);
            // Changes come first and removals go from the end, so that both can count by the old positions.
            std::optional<Selectors> selectors;
            for (std::size_t n = 0; n < group.partners.size(); ++n) {
                if (is_changed(group, n)) write_change(group, n, selectors);
            }
            write_removals(group, selectors);
            write_additions(group);
        }
    }

    bool is_changed(const PairedNamesakes& group, std::size_t n) const {
        const std::size_t o = group.partners[n];
        return o != unpaired &&
               base_.fingerprint(group.old_entries[o]) != edited_.fingerprint(group.new_entries[n]);
    }

    /// The `@match` lines for an old block; where none will do, this writes its position.
    std::vector<std::string> pick_block(const PairedNamesakes& group, std::size_t o,
                                        std::optional<Selectors>& selectors) {
        if (group.old_entries.size() == 1) return {};
        if (!selectors) selectors.emplace(old_, new_, group);
        std::vector<std::string> lines = selectors->conditions_for(o);
        if (lines.empty() && o > 0) position_line(o);
        for (std::string& condition : lines) condition = formatted("\"@match\"\t\"{}\"", condition);
        return lines;
    }

    void write_change(const PairedNamesakes& group, std::size_t n, std::optional<Selectors>& selectors) {
        const std::size_t o = group.partners[n];
        const NodeId entry = group.new_entries[n];
        if (!new_.is_block(entry)) {
            if (o > 0) position_line(o);
            return pair_line(new_.key_token(entry), "", new_.value_token(entry));
        }
        const auto conditions = pick_block(group, o, selectors);
        block(new_.key_token(entry), "", [&] {
            for (const std::string& condition : conditions) line(condition);
            compare(group.old_entries[o], entry);
        });
    }

    void write_removals(const PairedNamesakes& group, std::optional<Selectors>& selectors) {
        std::vector<bool> is_kept(group.old_entries.size());
        NocaseSet<> kept_values;
        for (const std::size_t partner : group.partners) {
            if (partner != unpaired) is_kept[partner] = true;
        }
        if (std::ranges::count(is_kept, false) == 0) return;
        for (std::size_t n = 0; n < group.partners.size(); ++n) {
            const NodeId entry = group.new_entries[n];
            if (group.partners[n] != unpaired && !new_.is_block(entry)) kept_values.insert(new_.value(entry));
        }
        // Removing by value takes every pair with that value, so it waits until positions no longer matter.
        std::vector<NodeId> by_value;
        NocaseSet<> named_values;
        for (std::size_t o = is_kept.size(); o-- > 0;) {
            const NodeId entry = group.old_entries[o];
            if (is_kept[o]) continue;
            if (old_.is_block(entry)) {
                const auto conditions = pick_block(group, o, selectors);
                line(formatted("{} {{ {}{}}}", spelled_name(old_.key_token(entry), "-"),
                               join(conditions, " "), conditions.empty() ? "" : " "));
            } else if (is_kept.size() == 1) {
                pair_line(old_.key_token(entry), "-", "\"\"");
            } else if (old_.value(entry).empty() || kept_values.contains(old_.value(entry))) {
                position_line(o);
                pair_line(old_.key_token(entry), "-", old_.value_token(entry));
            } else if (named_values.insert(old_.value(entry)).second) {
                by_value.push_back(entry);
            }
        }
        for (const NodeId entry : by_value) pair_line(old_.key_token(entry), "-", old_.value_token(entry));
    }

    void write_additions(const PairedNamesakes& group) {
        std::size_t after_last_kept = group.partners.size();
        while (after_last_kept > 0 && group.partners[after_last_kept - 1] == unpaired) --after_last_kept;
        for (std::size_t n = 0; n < group.partners.size(); ++n) {
            if (group.partners[n] != unpaired) continue;
            const NodeId entry = group.new_entries[n];
            if (n < after_last_kept) position_line(n);
            // Without the +, a single new key also takes effect where another mod has added it already.
            const bool is_single_key = group.new_entries.size() == 1 && !new_.is_block(entry);
            write_whole(entry, is_single_key ? "" : "+");
        }
    }

    const Version& base_;
    const Version& edited_;
    const Tree& old_;
    const Tree& new_;
    std::string_view line_ending_;
    std::size_t depth_ = 0;
    Diff diff_;
};

}  // namespace

Diff diff(const SourcePtr& base, const SourcePtr& edited) {
    const Version old_version(base, Version::LineEndings::count);
    const Version new_version(edited, Version::LineEndings::count);
    for (const Version* version : {&old_version, &new_version}) {
        const Tree& tree = version->tree();
        if (tree.layout().is_other_text() && base->text() != edited->text()) {
            throw Error(*tree.source(), tree.layout().dropped.begin,
                        "expected KeyValues, saw a file without blocks",
                        "a merge cannot change such a file; .append and .prepend can add lines to it");
        }
    }
    return Differ(old_version, new_version).run();
}

}  // namespace modweave::keyvalues
