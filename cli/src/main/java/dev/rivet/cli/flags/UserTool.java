package dev.rivet.cli.flags;

import dev.rivet.driver.Tool;
import java.nio.file.Path;

/// A program that the user names in an option.
public final class UserTool {
    private UserTool() {}

    /// As a shell does: a name with a slash is a path, and any other is looked for on `PATH`.
    ///
    /// @param purpose ends the sentence "it is needed ..."
    public static Tool find(String name, String purpose) {
        return name.contains("/")
                ? new Tool(Path.of(name).toAbsolutePath())
                : Tool.find(name, purpose);
    }
}
