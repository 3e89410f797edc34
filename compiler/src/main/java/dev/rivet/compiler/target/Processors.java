package dev.rivet.compiler.target;

import dev.rivet.core.diag.Location;
import dev.rivet.core.diag.RivetException;
import dev.rivet.core.isa.Isa;
import org.jspecify.annotations.Nullable;

/// The processors that LLVM 22 names, each with those of its extensions that rivet can use.
final class Processors {
    private Processors() {}

    /// Whether `name` only asks for tuning, and implies no extension.
    static boolean isGeneric(String name) {
        return name.startsWith("generic") || name.equals("rocket") || name.endsWith("-series");
    }

    static Isa require(String name) {
        Isa isa = find(name);
        if (isa == null) {
            throw new RivetException(
                    Location.NONE,
                    "unknown processor '" + name + "'",
                    "use one of LLVM's names, such as sifive-u74, or give -march");
        }
        return isa;
    }

    static @Nullable Isa find(String name) {
        String isa = isaString(name);
        return isa.isEmpty() ? null : Isa.parse(isa);
    }

    private static String isaString(String name) {
        return switch (name) {
            case "andes-a25", "andes-a45", "andes-n45", "syntacore-scr5-rv32" -> "rv32gc";
            case "andes-ax25",
                    "andes-ax45",
                    "andes-nx45",
                    "sifive-s54",
                    "sifive-u54",
                    "sifive-u74",
                    "syntacore-scr4-rv64",
                    "syntacore-scr5-rv64" ->
                    "rv64gc";
            case "andes-ax45mpv" -> "rv64gcv";
            case "mips-p8700", "sifive-p550" -> "rv64gc_zba_zbb";
            case "rocket-rv32" -> "rv32i_zicsr_zifencei";
            case "rocket-rv64" -> "rv64i_zicsr_zifencei";
            case "rp2350-hazard3" -> "rv32imacb_zicsr_zifencei_zcb_zcmp";
            case "sifive-e20", "syntacore-scr1-max", "syntacore-scr3-rv32" ->
                    "rv32imc_zicsr_zifencei";
            case "sifive-e21", "sifive-e31" -> "rv32imac_zicsr_zifencei";
            case "sifive-e24", "sifive-e34", "sifive-e76" -> "rv32imafc_zicsr_zifencei";
            case "sifive-p450" -> "rv64gcb_zicbom_zicbop_zicboz_zihintntl_zihintpause_zihpm_zfhmin";
            case "sifive-p470", "sifive-p670" ->
                    "rv64gcbv_zicbom_zicbop_zicboz_zihintntl_zihintpause_zihpm_zfhmin_zvbb";
            case "sifive-p870" ->
                    "rv64gcbv_zicbom_zicbop_zicboz_zicntr_zicond_zihintntl_zihintpause_zihpm_zimop_zawrs_zfa_zfh_zcb_zcmop_zvbb_zvfh";
            case "sifive-s21", "sifive-s51", "syntacore-scr3-rv64" -> "rv64imac_zicsr_zifencei";
            case "sifive-s76" -> "rv64gc_zihintpause";
            case "sifive-x280" -> "rv64gcv_zfh_zba_zbb_zvfh_zvl512b";
            case "spacemit-x60" ->
                    "rv64gcbv_zicbom_zicbop_zicboz_zicntr_zicond_zihintpause_zihpm_zfh_zbc_zvfh_zvl256b";
            case "syntacore-scr1-base" -> "rv32ic_zicsr_zifencei";
            case "syntacore-scr4-rv32" -> "rv32imfdc_zicsr_zifencei";
            case "syntacore-scr7" -> "rv64gcbv_zbc";
            case "tt-ascalon-d8" ->
                    "rv64gcbv_zicbom_zicbop_zicboz_zicntr_zicond_zihintntl_zihintpause_zihpm_zimop_zawrs_zfa_zfh_zcb_zcmop_zvbb_zvfh_zvl256b";
            case "veyron-v1" -> "rv64gcb_zicbom_zicbop_zicboz_zicntr_zihintpause_zihpm_zbc";
            case "xiangshan-kunminghu" ->
                    "rv64gcbv_zicbom_zicbop_zicboz_zicntr_zicond_zihintntl_zihintpause_zihpm_zimop_zacas_zawrs_zfa_zfh_zcb_zcmop_zbc_zvbb_zvfh";
            case "xiangshan-nanhu" -> "rv64gcb_zicbom_zicboz_zbc";
            default -> "";
        };
    }
}
