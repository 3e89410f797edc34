package dev.rivet.compiler.schedule;

public final class Tune {
    public static float f(String n, float d) {
        String s = System.getProperty("t." + n);
        return s == null ? d : Float.parseFloat(s);
    }
}
