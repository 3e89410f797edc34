package dev.rivet.simulator.gdb;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.rivet.core.diag.Location;
import dev.rivet.core.diag.RivetException;
import dev.rivet.simulator.machine.Board;
import dev.rivet.simulator.machine.Watchdog;
import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.util.HexFormat;

/// Packets to and from one debugger, over TCP on loopback. A packet is `$text#checksum`.
final class Connection implements AutoCloseable {
    static final int PACKET_SIZE = 0x8000;

    private static final int POLL_MILLIS = 50;
    private static final int INTERRUPT = 3;

    private final Socket socket;
    private final InputStream in;
    private final Watchdog watchdog;

    private Connection(Socket socket, Watchdog watchdog) throws IOException {
        this.socket = socket;
        this.watchdog = watchdog;
        socket.setTcpNoDelay(true);
        socket.setSoTimeout(POLL_MILLIS);
        in = new BufferedInputStream(socket.getInputStream());
    }

    /// Waits for a debugger to connect.
    static Connection accept(int port, Board board) {
        try (var server = new ServerSocket(port, 1, InetAddress.getLoopbackAddress())) {
            server.setSoTimeout(POLL_MILLIS);
            String address = server.getInetAddress().getHostAddress() + ":" + server.getLocalPort();
            board.host().notes().once("waiting for GDB on " + address, "target remote " + address);
            while (true) {
                try {
                    return new Connection(server.accept(), board.watchdog());
                } catch (SocketTimeoutException e) {
                    board.watchdog().check();
                }
            }
        } catch (IOException e) {
            throw new RivetException(
                    Location.NONE,
                    "cannot listen on port " + port + ": " + e.getMessage(),
                    "--gdb=0 takes any free port");
        }
    }

    /// Waits for the next intact packet.
    String receive() throws IOException {
        while (true) {
            if (read() != '$') {
                continue; // An acknowledgement, or an interrupt that came too late.
            }
            var text = new StringBuilder();
            for (int c = read(); c != '#'; c = read()) {
                if (text.length() > PACKET_SIZE) {
                    throw new IOException("packet too long");
                }
                text.append((char) c);
            }
            String sum = "" + (char) read() + (char) read();
            boolean intact = sum.equalsIgnoreCase(checksum(text));
            write(intact ? "+" : "-");
            if (intact) {
                return text.toString();
            }
        }
    }

    void send(String text) throws IOException {
        write("$" + text + "#" + checksum(text));
    }

    /// Whether the user pressed Ctrl-C in the debugger.
    boolean takeInterrupt() throws IOException {
        while (in.available() > 0) {
            if (read() == INTERRUPT) {
                return true;
            }
        }
        return false;
    }

    /// Binary data as it goes into a packet, with the protocol's own characters escaped.
    static String escape(byte[] bytes, int from, int to) {
        var text = new StringBuilder();
        for (int i = from; i < to; i++) {
            char c = (char) Byte.toUnsignedInt(bytes[i]);
            text.append("$#}*".indexOf(c) >= 0 ? "}" + (char) (c ^ 0x20) : String.valueOf(c));
        }
        return text.toString();
    }

    @Override
    public void close() throws IOException {
        socket.close();
    }

    private int read() throws IOException {
        while (true) {
            try {
                int next = in.read();
                if (next < 0) {
                    throw new EOFException();
                }
                return next;
            } catch (SocketTimeoutException e) {
                watchdog.check();
            }
        }
    }

    private void write(String text) throws IOException {
        socket.getOutputStream().write(text.getBytes(ISO_8859_1));
    }

    private static String checksum(CharSequence text) {
        return HexFormat.of().toHexDigits((byte) text.chars().sum());
    }
}
