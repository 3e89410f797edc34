package dev.rivet.cli;

public final class Training {
    private Training() {}

    public static void main(String[] arguments) {
        Main.main(new String[] {"help", "help"});
    }
}
