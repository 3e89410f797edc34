package dev.rivet.simulator.host;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/// The guest's standard input. A read that may block runs on a thread of its own, so that limits
/// and the guest's other threads go on meanwhile.
final class StandardInput extends OpenFile {
    /// Finding the end of a file takes far less, so it does not disturb the order of threads.
    private static final long PATIENCE_MILLIS = 20;

    private final InputStream stream;
    private final Terminal terminal;
    private @Nullable FutureTask<ByteBuffer> reading;
    private ByteBuffer unread = ByteBuffer.allocate(0);

    StandardInput(InputStream stream, Terminal terminal) {
        super(OpenFlags.READ_ONLY);
        this.stream = stream;
        this.terminal = terminal;
    }

    @Override
    public boolean canRead(int wanted) {
        if (unread.hasRemaining()) {
            return true;
        }
        if (reading == null) {
            reading = startReading(Math.max(1, wanted));
        }
        return reading.isDone();
    }

    @Override
    public int read(ByteBuffer target) throws IOException {
        if (reading != null) {
            FutureTask<ByteBuffer> done = reading;
            reading = null;
            if (done.state() != FutureTask.State.SUCCESS) {
                throw new IOException(done.exceptionNow());
            }
            unread = done.resultNow();
        }
        int count = Math.min(unread.remaining(), target.remaining());
        target.put(unread.array(), unread.position(), count);
        unread.position(unread.position() + count);
        return count;
    }

    @Override
    public boolean isExternal() {
        return true;
    }

    @Override
    public boolean isTerminal() {
        return terminal.isAttached();
    }

    @Override
    protected void close() {
        if (reading != null) {
            reading.cancel(true);
        }
    }

    private FutureTask<ByteBuffer> startReading(int wanted) {
        var task = new FutureTask<>(() -> readSome(wanted));
        if (hasBytesWaiting()) {
            task.run();
            return task;
        }
        Thread simulator = Thread.currentThread();
        Runnable readAndWake =
                () -> {
                    task.run();
                    LockSupport.unpark(simulator);
                };
        Thread.ofPlatform().daemon().name("guest input").start(readAndWake);
        try {
            task.get(PATIENCE_MILLIS, TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            simulator.interrupt();
        } catch (ExecutionException | TimeoutException e) {
            // The task keeps its failure, or its result, for the read that follows.
        }
        return task;
    }

    private boolean hasBytesWaiting() {
        try {
            return stream.available() > 0;
        } catch (IOException e) {
            return false; // The read will fail too, and tell the guest.
        }
    }

    private ByteBuffer readSome(int wanted) throws IOException {
        byte[] bytes = new byte[wanted];
        return ByteBuffer.wrap(bytes, 0, Math.max(0, stream.read(bytes)));
    }
}
