#include <wx/app.h>
#include <wx/cmdline.h>
#include <wx/icon.h>
#include <wx/stdpaths.h>

#ifdef _WIN32
#include <wx/msw/wrapwin.h>
#endif

#include "common/threads.hpp"
#include "desktop/main_window.hpp"

namespace modweave::desktop {

class App : public wxApp {
    void OnInitCmdLine(wxCmdLineParser& parser) override {
        parser.AddSwitch("h", "help", "Show this help", wxCMD_LINE_OPTION_HELP);
        parser.AddParam("DIR", wxCMD_LINE_VAL_STRING, wxCMD_LINE_PARAM_OPTIONAL);
    }

    bool OnCmdLineParsed(wxCmdLineParser& parser) override {
        if (parser.GetParamCount() > 0) folder_ = path_from_wx(parser.GetParam());
        return true;
    }

    bool OnInit() override {
        if (!wxApp::OnInit()) return false;
#ifdef _WIN32
        SetErrorMode(SEM_FAILCRITICALERRORS);
#endif
        wxStandardPaths::Get().SetFileLayout(wxStandardPaths::FileLayout_XDG);
        const std::string settings =
            join_path(path_from_wx(wxStandardPaths::Get().GetUserConfigDir()), "modweave/desktop.ini");
        const std::string program_folder(
            parent_path(path_from_wx(wxStandardPaths::Get().GetExecutablePath())));
        auto* window = new MainWindow({{system_disk(), on_threads},
                                       UserFolders::of_this_user(),
                                       settings,
                                       manage::start_program,
                                       program_folder},
                                      folder_);
#ifdef _WIN32
        window->SetIcon(wxIcon("app"));
#endif
        window->Show();
        return true;
    }

    std::string folder_;
};

}  // namespace modweave::desktop

wxIMPLEMENT_APP(modweave::desktop::App);  // NOLINT(readability-identifier-naming)
