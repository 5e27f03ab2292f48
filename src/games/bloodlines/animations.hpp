#pragma once

// Adding animation files to models, as filters that rewrite the models.

#include "view/view.hpp"

namespace modweave::bloodlines {

constexpr std::string_view animation_list_path = "blse/animations.txt";

struct AddedAnimations {
    /// A model. If others include it directly, they are meant.
    std::string target;
    std::string file;
    /// Whether the target's sequences give way to the file's of the same name.
    bool replaces = false;
};

class Animations {
public:
    explicit Animations(View& view) : view_(view) {}

    /// What each mod's blse/animations.txt declares. Faults go to the view.
    void add_declared();
    /// `author` names who asks for it. Throws Error with the reason if it is refused.
    void add(const AddedAnimations& added, Filter author);

private:
    using Paths = std::vector<std::string>;

    std::string existing_model(std::string_view typed) const;
    void read_includes();
    /// With the model itself.
    NocaseSet<std::string> all_included_by(const std::string& model) const;
    void hide_sequences(const std::string& target, bool is_shared, const std::string& file, Filter author);

    View& view_;
    /// By the including model; only for those that include any.
    std::optional<NocaseMap<Paths, std::string>> includes_;
    NocaseMap<Paths, std::string> includers_;  ///< As the files have it, without additions.
    NocaseMap<Paths, std::string> replacers_;  ///< By target.
};

}  // namespace modweave::bloodlines
