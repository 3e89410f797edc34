package dev.rivet.simulator.gdb;

import dev.rivet.core.elf.Bytes;
import dev.rivet.core.isa.Csr;
import dev.rivet.core.isa.CsrNames;
import dev.rivet.core.isa.RegisterClass;
import dev.rivet.core.isa.Registers;
import dev.rivet.simulator.hart.Csrs;
import dev.rivet.simulator.hart.Hart;
import dev.rivet.simulator.trap.Trap;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import java.util.function.LongSupplier;
import java.util.function.Supplier;

/// A hart's registers in the order by which GDB numbers them, and the XML that tells it so ("RISC-V
/// Features" in the GDB manual).
final class TargetDescription {
    private static final int CSR_COUNT = 1 << 12;
    private static final List<Integer> VECTOR_CSRS =
            List.of(Csr.VSTART, Csr.VXSAT, Csr.VXRM, Csr.VCSR, Csr.VL, Csr.VTYPE, Csr.VLENB);

    private static final String FLOAT_TYPE =
            """
            <union id="riscv_double">\
            <field name="float" type="ieee_single"/><field name="double" type="ieee_double"/>\
            </union>
            """;

    private final Hart hart;
    private final List<Register> registers = new ArrayList<>();
    private final StringBuilder xml = new StringBuilder();

    /// Its bytes are little-endian. Access throws a [Trap] while the register is switched off.
    record Register(int size, Supplier<byte[]> reader, Consumer<byte[]> writer) {}

    TargetDescription(Hart hart) {
        this.hart = hart;
        xml.append("<?xml version=\"1.0\"?>\n<target version=\"1.0\">\n");
        xml.append("<architecture>riscv:rv").append(hart.xlen()).append("</architecture>\n");
        feature("cpu", this::addIntegers);
        if (hart.isa().flen() != 0) {
            feature("fpu", this::addFloats);
        }
        if (hart.isa().elen() != 0) {
            feature("vector", this::addVectors);
        }
        feature("csr", this::addCsrs);
        xml.append("</target>\n");
    }

    String xml() {
        return xml.toString();
    }

    List<Register> all() {
        return registers;
    }

    /// The integer registers and the pc, which travel together. GDB asks for the rest one by one.
    List<Register> general() {
        return registers.subList(0, hart.isa().registerCount() + 1);
    }

    private void feature(String name, Runnable contents) {
        xml.append("<feature name=\"org.gnu.gdb.riscv.").append(name).append("\">\n");
        contents.run();
        xml.append("</feature>\n");
    }

    private void addIntegers() {
        for (int i = 0; i < hart.isa().registerCount(); i++) {
            int number = i;
            String type =
                    switch (number) {
                        case Registers.RA -> "code_ptr";
                        case Registers.SP, Registers.GP, Registers.TP, Registers.S0 -> "data_ptr";
                        default -> "int";
                    };
            String name = RegisterClass.X.name(number);
            add(name, type, hart.xlen(), () -> hart.x(number), value -> hart.setX(number, value));
        }
        add("pc", "code_ptr", hart.xlen(), hart::pc, hart::setPc);
    }

    private void addFloats() {
        int flen = hart.isa().flen();
        long box = flen == Long.SIZE ? 0 : -1L << flen;
        xml.append(FLOAT_TYPE);
        for (int i = 0; i < Hart.REGISTERS; i++) {
            int number = i;
            String name = RegisterClass.F.name(number);
            String type = flen == Long.SIZE ? "riscv_double" : "ieee_single";
            add(name, type, flen, () -> hart.f(number), value -> hart.setF(number, value | box));
        }
        add("fflags", "int", Integer.SIZE, hart::fflags, hart::setFflags);
        add("frm", "int", Integer.SIZE, hart::frm, hart::setFrm);
        add("fcsr", "int", Integer.SIZE, hart::fcsr, hart::setFcsr);
    }

    /// A vector register is a union of arrays, one for each type of element.
    private void addVectors() {
        int vlenb = (int) hart.vector().readCsr(Csr.VLENB);
        String[] names = {"b", "s", "w", "l", "f", "d"};
        String[] types = {"uint8", "uint16", "uint32", "uint64", "ieee_single", "ieee_double"};
        int[] sizes = {1, 2, 4, 8, 4, 8};
        var union = new StringBuilder("<union id=\"riscv_vector\">");
        for (int i = 0; i < names.length; i++) {
            if (sizes[i] <= vlenb) {
                xml.append(
                        "<vector id=\"%s\" type=\"%s\" count=\"%d\"/>\n"
                                .formatted(names[i], types[i], vlenb / sizes[i]));
                union.append("<field name=\"%s\" type=\"%1$s\"/>".formatted(names[i]));
            }
        }
        xml.append(union).append("</union>\n");
        for (int i = 0; i < Hart.REGISTERS; i++) {
            long offset = (long) i * vlenb;
            Supplier<MemorySegment> bytes = () -> hart.vector().registers().asSlice(offset, vlenb);
            add(
                    RegisterClass.V.name(i),
                    "riscv_vector",
                    new Register(
                            vlenb,
                            () -> bytes.get().toArray(ValueLayout.JAVA_BYTE),
                            value -> bytes.get().copyFrom(MemorySegment.ofArray(value))));
        }
    }

    /// Lists the CSRs that can be read at reset, and the vector ones, which may be off then.
    private void addCsrs() {
        for (int i = Csr.FCSR + 1; i < CSR_COUNT; i++) {
            int csr = i;
            String name = CsrNames.name(csr);
            boolean isVector = hart.isa().elen() != 0 && VECTOR_CSRS.contains(csr);
            if (name != null && (isVector || isReadable(csr))) {
                LongSupplier reader = () -> Csrs.read(hart, csr);
                add(name, "int", hart.xlen(), reader, value -> Csrs.write(hart, csr, value));
            }
        }
    }

    private boolean isReadable(int csr) {
        try {
            Csrs.read(hart, csr);
            return true;
        } catch (Trap absent) {
            return false;
        }
    }

    private void add(String name, String type, int bits, LongSupplier reader, LongConsumer writer) {
        int size = bits / Byte.SIZE;
        Supplier<byte[]> bytes =
                () -> {
                    byte[] value = new byte[size];
                    Bytes.put(value, 0, size, reader.getAsLong());
                    return value;
                };
        add(
                name,
                type,
                new Register(size, bytes, value -> writer.accept(Bytes.get(value, 0, size))));
    }

    private void add(String name, String type, Register register) {
        xml.append(
                "<reg name=\"%s\" bitsize=\"%d\" type=\"%s\"/>\n"
                        .formatted(name, register.size() * Byte.SIZE, type));
        registers.add(register);
    }
}
