package dev.rivet.simulator.linux;

import dev.rivet.simulator.host.Attempt;
import dev.rivet.simulator.host.Descriptors;
import dev.rivet.simulator.host.Errno;
import dev.rivet.simulator.host.OpenFile;
import dev.rivet.simulator.host.OpenFlags;
import dev.rivet.simulator.machine.Signal;
import java.io.IOException;
import java.nio.ByteBuffer;

/// `read`, `write` and their variants. A call that has moved some bytes reports those, whatever
/// stops it then.
final class TransferCalls {
    private final Descriptors descriptors;
    private final Scheduler scheduler;
    private final Signals signals;

    TransferCalls(Descriptors descriptors, Scheduler scheduler, Signals signals) {
        this.descriptors = descriptors;
        this.scheduler = scheduler;
        this.signals = signals;
    }

    long read(Call call, boolean vectored) {
        OpenFile file = descriptors.forReading(call.integer(0));
        Buffers buffers = Buffers.of(call, vectored);
        return transfer(call, file, buffers, () -> read(file, buffers));
    }

    long write(Call call, boolean vectored) {
        OpenFile file = descriptors.forWriting(call.integer(0));
        Buffers buffers = Buffers.of(call, vectored);
        GuestThread thread = scheduler.current();
        Attempt write =
                () -> {
                    long result = ((Attempt) () -> write(file, buffers)).result();
                    if (result == Errno.EPIPE.asResult()) {
                        signals.send(thread, new SignalInfo(Signal.PIPE, SignalInfo.FROM_USER, 0));
                    }
                    return result;
                };
        return transfer(call, file, buffers, write);
    }

    /// Makes a transfer at the offset in the fourth argument. Files that can seek never block.
    long atOffset(Call call, Attempt transfer) throws IOException {
        OpenFile file = descriptors.get(call.integer(0));
        long position = file.position();
        Errno.EINVAL.unless(call.wide(3) >= 0);
        file.seek(call.wide(3));
        long result = transfer.result();
        file.seek(position);
        return result;
    }

    private long transfer(Call call, OpenFile file, Buffers buffers, Attempt attempt) {
        boolean waits = (file.flags() & OpenFlags.NONBLOCK) == 0;
        Attempt step =
                () -> {
                    long result = attempt.result();
                    if (result == Attempt.BLOCKED) {
                        return waits ? result : partial(buffers, Errno.EAGAIN.asResult());
                    }
                    return partial(buffers, result);
                };
        long result = step.result();
        if (result != Attempt.BLOCKED) {
            return result;
        }
        Wait wait = Wait.of("descriptor " + call.integer(0), step).external(file.isExternal());
        return scheduler.perform(
                wait.whenInterrupted(() -> partial(buffers, Errno.EINTR.asResult())));
    }

    private static long partial(Buffers buffers, long otherwise) {
        return buffers.done() > 0 ? buffers.done() : otherwise;
    }

    private static long read(OpenFile file, Buffers buffers) throws IOException {
        while (buffers.chunkSize() > 0) {
            buffers.requireWritable();
            if (!file.canRead(buffers.chunkSize())) {
                return buffers.done() > 0 ? 0 : Attempt.BLOCKED;
            }
            ByteBuffer chunk = ByteBuffer.allocate(buffers.chunkSize());
            int count = file.read(chunk);
            buffers.fill(chunk.array(), count);
            if (count < chunk.capacity()) {
                break;
            }
        }
        return 0;
    }

    private static long write(OpenFile file, Buffers buffers) throws IOException {
        while (buffers.chunkSize() > 0) {
            if (!file.canWrite()) {
                return Attempt.BLOCKED;
            }
            buffers.advance(file.write(buffers.peek()));
        }
        return 0;
    }
}
