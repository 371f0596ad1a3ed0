package gridtui;

import java.io.*;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;

/** Runs a program for each request, with its classes loaded anew. See programs/warm.py. */
public class WarmServer {
    private static final int USUAL = 0, FAILED = 1;

    public static void main(String[] arguments) throws Exception {
        URL[] classes = {new File(arguments[0]).toURI().toURL()};
        InputStream requests = new FileInputStream("/dev/fd/" + arguments[2]);
        OutputStream replies = new FileOutputStream("/dev/fd/" + arguments[3]);
        ClassLoader jdk = ClassLoader.getSystemClassLoader().getParent();
        int threads = Thread.activeCount();
        int reply = USUAL;
        // A thread that is left running could write into the next run's output.
        while (Thread.activeCount() == threads) {
            replies.write(reply);
            if (requests.read() < 0) break;
            renewStreams();
            try (URLClassLoader loader = new URLClassLoader(classes, jdk)) {
                Method main = loader.loadClass(arguments[1]).getMethod("main", String[].class);
                main.setAccessible(true); // its class need not be public
                main.invoke(null, (Object) new String[0]);
                reply = USUAL;
            } catch (Throwable error) {
                reply = FAILED;
            }
        }
        Runtime.getRuntime().halt(0);
    }

    /** A program may close them, and that must not close the files beneath. */
    private static void renewStreams() throws IOException {
        System.setIn(new BufferedInputStream(new FileInputStream(FileDescriptor.in) {
            @Override public void close() {}
        }));
        System.setOut(printer(FileDescriptor.out));
        System.setErr(printer(FileDescriptor.err));
    }

    /** Like the JVM's own, it is not flushed at the end. */
    private static PrintStream printer(FileDescriptor file) throws IOException {
        return new PrintStream(new BufferedOutputStream(new FileOutputStream(file) {
            @Override public void close() {}
        }), true, "UTF-8");
    }
}
