package sudokulab.grader.execution.matlab;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.apache.commons.io.IOUtils;

/** The functions that stand between a program and its files, its keyboard and its screen. */
final class ReplacedFunctions {
    static final Set<String> READING =
            Identifiers.words("fopen load dlmread csvread importdata fileread textread readmatrix readtable readlines");

    /** They need a person at a window. */
    static final Set<String> WINDOWS =
            Identifiers.words("uicontrol uifigure inputdlg questdlg listdlg ginput gui_mainfcn");

    /** They do nothing here. Nobody sees a figure, and all of a submission's folders are searched anyway. */
    private static final Set<String> IDLE = Identifiers.words(
            "addpath annotation axes axis bar beep box caxis cd cla clc clf close colorbar colormap commandwindow"
                    + " daspect diary drawnow figure fill gca gcf grid heatmap hold home image imagesc imshow keyboard"
                    + " legend line nexttile patch pause pcolor plot rectangle saveas scatter set sgtitle shg sound spy"
                    + " subplot surf text tiledlayout title uitable uiwait waitbar waitforbuttonpress workspace xlabel"
                    + " xlim xline xticklabels xticks ylabel ylim yline yticklabels yticks");

    private static final Set<String> LED =
            Identifiers.words("fopen dlmread csvread importdata fileread textread dlmwrite"
                    + " csvwrite isfile exit quit input uigetfile argv msgbox errordlg warndlg");

    /** They work on their caller's variables, so each is a file of its own. */
    private static final Set<String> IN_CALLER = Set.of("exist", "load", "run");

    /** The grader's own functions. */
    static final List<String> RUNTIME = List.of(
            "print_usage.m",
            "sudokulab_start.m",
            "sudokulab_puzzle.m",
            "sudokulab_relabel.m",
            "sudokulab_reduce.m",
            "sudokulab_hook.m",
            "sudokulab_log.m",
            "sudokulab_held.m",
            "sudokulab_failed.m");

    private ReplacedFunctions() {}

    /** The replacements for those of Octave's functions that these files use, by function name. */
    static Map<String, String> usedBy(List<MFile> sources) throws IOException {
        Map<String, String> hooks = new TreeMap<>();
        for (MFile source : sources) {
            for (String name : source.words()) {
                String header = "function varargout = " + name + "(varargin)\n";
                if (IDLE.contains(name)) {
                    // A struct takes "figure.Color = 'w'" as a handle would.
                    hooks.put(name, header + "varargout(1:nargout) = {struct()};\n");
                } else if (LED.contains(name)) {
                    hooks.put(name, header + "varargout = sudokulab_hook('" + name + "', nargout, varargin);\n");
                } else if (IN_CALLER.contains(name)) {
                    hooks.put(name, resource(name));
                }
            }
        }
        return hooks;
    }

    private static String resource(String name) throws IOException {
        String folder = "/" + ReplacedFunctions.class.getPackageName().replace('.', '/') + "/";
        return IOUtils.resourceToString(folder + name + ".m", StandardCharsets.UTF_8);
    }
}
