#include "formats/keyvalues/addresses.hpp"
#include "formats/keyvalues/damage.hpp"
#include "formats/keyvalues/keyvalues.hpp"
#include "formats/keyvalues/merge.hpp"

namespace modweave::keyvalues {

namespace {

class KeyValuesDocument final : public Document {
public:
    explicit KeyValuesDocument(const SourcePtr& text) : tree_(text), merger_(tree_) {}

    void apply(const SourcePtr& patch, Diagnostics& diagnostics) override {
        merger_.apply(patch, diagnostics);
    }
    Slices write() const override { return tree_.write(); }
    std::vector<Edit> edits() const override { return merger_.edits(); }
    std::vector<Value> values() const override { return list_values(Tree(tree_.source())); }

    void report_damage(Diagnostics& diagnostics) const override {
        if (auto damage = find_damage(Tree(tree_.source()))) diagnostics.add(std::move(*damage));
    }

    const Tree& tree() const { return tree_; }

private:
    Tree tree_;
    Merger merger_;
};

}  // namespace

std::unique_ptr<Document> read(const SourcePtr& text) {
    return std::make_unique<KeyValuesDocument>(text);
}

const Tree* tree_of(const Document& document) {
    const auto* own = dynamic_cast<const KeyValuesDocument*>(&document);
    return own != nullptr ? &own->tree() : nullptr;
}

}  // namespace modweave::keyvalues
