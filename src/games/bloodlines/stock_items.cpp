#include "games/bloodlines/stock_items.hpp"

#include <array>

#include "base/ascii.hpp"

namespace modweave::bloodlines {

namespace {

// clang-format off
constexpr auto stock_classes = std::to_array<std::string_view>({
    "item_a_body_armor", "item_a_hvy_cloth", "item_a_hvy_leather", "item_a_lt_cloth", "item_a_lt_leather",
    "item_container", "item_container_animated", "item_container_lock", "item_container_one_item_filtered",
    "item_d_holy_light", "item_g_astrolite", "item_g_bach_journal", "item_g_badlucktalisman",
    "item_g_bailbond_receipt", "item_g_bertrams_cd", "item_g_bloodpack", "item_g_bluebloodpack",
    "item_g_brotherhood_flyer", "item_g_car_stereo", "item_g_cash_box", "item_g_driver_license_gimble",
    "item_g_drugs_drug_box", "item_g_drugs_morphine_bottle", "item_g_drugs_perscription_bottle",
    "item_g_drugs_pill_bottle", "item_g_edane_print_report", "item_g_edane_report", "item_g_eldervitaepack",
    "item_g_eyes", "item_g_gargoyle_book", "item_g_garys_cd", "item_g_garys_film", "item_g_garys_photo",
    "item_g_garys_tape", "item_g_ghost_pendant", "item_g_giovanni_invitation_maria",
    "item_g_giovanni_invitation_victor", "item_g_guy_magazine", "item_g_hannahs_appt_book",
    "item_g_hatters_screenplay", "item_g_horrortape_1", "item_g_horrortape_2", "item_g_idol_cat",
    "item_g_idol_crane", "item_g_idol_dragon", "item_g_idol_elephant", "item_g_jumbles_flyer",
    "item_g_junkyard_businesscard", "item_g_keyring", "item_g_larry_briefcase", "item_g_lilly_diary",
    "item_g_lilly_photo", "item_g_lilly_purse", "item_g_lockpick", "item_g_mercurio_journal",
    "item_g_milligans_businesscard", "item_g_oh_diary", "item_g_pisha_book", "item_g_pisha_fetish",
    "item_g_ring03", "item_g_ring_gold", "item_g_ring_serial_killer_1", "item_g_ring_silver",
    "item_g_sewerbook_1", "item_g_stake", "item_g_vampyr_apocrypha", "item_g_vv_photo", "item_g_wallet",
    "item_g_warr_clipboard", "item_g_warr_ledger_1", "item_g_warr_ledger_2", "item_g_warrens4_passkey",
    "item_g_watch_fancy", "item_g_watch_normal", "item_g_werewolf_bloodpack", "item_g_wireless_camera_1",
    "item_g_wireless_camera_2", "item_g_wireless_camera_3", "item_g_wireless_camera_4", "item_i_written",
    "item_k_ash_cell_key", "item_k_carson_apartment_key", "item_k_chinese_theatre_key",
    "item_k_clinic_cs_key", "item_k_clinic_maintenance_key", "item_k_clinic_stairs_key", "item_k_edane_key",
    "item_k_empire_jezebel_key", "item_k_empire_mafia_key", "item_k_fu_cell_key", "item_k_fu_office_key",
    "item_k_gallery_noir_key", "item_k_gimble_key", "item_k_hannahs_safe_key", "item_k_hitman_ji_key",
    "item_k_hitman_lu_key", "item_k_key_generic", "item_k_kiki_key", "item_k_leopold_int_key",
    "item_k_lilly_key", "item_k_lucky_star_murder_key", "item_k_malcolm_office_key",
    "item_k_malkavian_refrigerator_key", "item_k_murietta_key", "item_k_museum_basement_key",
    "item_k_museum_office_key", "item_k_museum_storage_key", "item_k_museum_storeroom_key",
    "item_k_netcafe_office_key", "item_k_oceanhouse_basement_key", "item_k_oceanhouse_sewer_key",
    "item_k_oceanhouse_upstairs_key", "item_k_oh_front_key", "item_k_sarcophagus_key",
    "item_k_shrekhub_four_key", "item_k_shrekhub_one_key", "item_k_shrekhub_three_key",
    "item_k_skyline_haven_key", "item_k_tatoo_parlor_key", "item_k_tawni_apartment_key",
    "item_k_tutorial_chopshop_stairs_key", "item_m_money_clip", "item_m_money_envelope", "item_m_wallet",
    "item_p_gargoyle_talisman", "item_p_occult_blood_buff", "item_p_occult_dexterity", "item_p_occult_dodge",
    "item_p_occult_experience", "item_p_occult_frenzy", "item_p_occult_hacking", "item_p_occult_heal_rate",
    "item_p_occult_lockpicking", "item_p_occult_obfuscate", "item_p_occult_passive_durations",
    "item_p_occult_presence", "item_p_occult_regen", "item_p_occult_strength", "item_p_occult_thaum_damage",
    "item_p_research_hg_computers", "item_p_research_hg_dodge", "item_p_research_hg_firearms",
    "item_p_research_hg_melee", "item_p_research_lg_computers", "item_p_research_lg_dodge",
    "item_p_research_lg_firearms", "item_p_research_lg_stealth", "item_p_research_mg_brawl",
    "item_p_research_mg_finance", "item_p_research_mg_melee", "item_p_research_mg_security",
    "item_w_avamp_blade", "item_w_baseball_bat", "item_w_baton", "item_w_bush_hook", "item_w_chang_blade",
    "item_w_chang_claw", "item_w_chang_energy_ball", "item_w_chang_ghost", "item_w_claws",
    "item_w_claws_ghoul", "item_w_claws_protean4", "item_w_claws_protean5", "item_w_colt_anaconda",
    "item_w_crossbow", "item_w_crossbow_flaming", "item_w_deserteagle", "item_w_fireaxe", "item_w_fists",
    "item_w_flamethrower", "item_w_gargoyle_fist", "item_w_glock_17c", "item_w_grenade_frag",
    "item_w_hengeyokai_fist", "item_w_ithaca_m_37", "item_w_katana", "item_w_knife", "item_w_mac_10",
    "item_w_manbat_claw", "item_w_mingxiao_melee", "item_w_mingxiao_spit", "item_w_mingxiao_tentacle",
    "item_w_occultblade", "item_w_rem_m_700_bach", "item_w_remington_m_700", "item_w_sabbatleader_attack",
    "item_w_severed_arm", "item_w_sheriff_sword", "item_w_sledgehammer", "item_w_steyr_aug",
    "item_w_supershotgun", "item_w_thirtyeight", "item_w_tire_iron", "item_w_torch", "item_w_tzimisce2_claw",
    "item_w_tzimisce2_head", "item_w_tzimisce3_claw", "item_w_tzimisce_melee", "item_w_unarmed", "item_w_uzi",
    "item_w_werewolf_attacks", "item_w_zombie_fists",
});

/// The game creates each of these in a way of its own.
constexpr auto uncopyable_classes = std::to_array<std::string_view>({
    "item_container", "item_container_animated", "item_container_lock", "item_container_one_item_filtered",
    "item_d_holy_light", "item_g_astrolite", "item_g_keyring", "item_i_written", "item_p_occult_regen",
    "item_w_chang_energy_ball", "item_w_chang_ghost", "item_w_flamethrower", "item_w_mingxiao_melee",
    "item_w_mingxiao_tentacle", "item_w_remington_m_700", "item_w_torch", "item_w_tzimisce_melee",
    "item_w_unarmed",
});
// clang-format on

}  // namespace

std::span<const std::string_view> stock_item_classes() {
    return stock_classes;
}

bool is_stock_item_class(std::string_view name) {
    return std::ranges::binary_search(stock_classes, std::string_view(lower(name)));
}

bool is_stock_template(std::string_view name) {
    return is_stock_item_class(name) &&
           !std::ranges::binary_search(uncopyable_classes, std::string_view(lower(name)));
}

}  // namespace modweave::bloodlines
