package sudokulab.grader.review;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.BindException;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import sudokulab.grader.files.Failures;
import sudokulab.grader.report.Pages;
import sudokulab.grader.store.ResultsFolder;
import sudokulab.kit.BadFile;

/**
 * Lets this user's browser, and nothing else, reach the {@link Desk}. Other users of the machine lack the token; a
 * foreign site that rebinds its name to this address fails the Host check; one that posts a form fails the Origin check.
 * The token stands in the path, because a cookie would also be sent to every other port of this machine.
 */
public final class ReviewServer implements AutoCloseable {
    private static final String LOOPBACK = "127.0.0.1";
    private static final int MAX_FORM_BYTES = 1 << 20;

    private final Desk desk;
    private final HttpServer server;
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final String prefix;

    private ReviewServer(Desk desk, HttpServer server) {
        this.desk = desk;
        this.server = server;
        byte[] token = new byte[16];
        new SecureRandom().nextBytes(token);
        this.prefix = "/" + HexFormat.of().formatHex(token) + "/";
    }

    /** Brings the reports up to date and serves them. Port 0 takes any that is free. */
    public static ReviewServer start(ResultsFolder folder, int port, boolean hideNames) throws IOException {
        Desk desk = new Desk(folder, hideNames);
        HttpServer server;
        try {
            server = HttpServer.create(new InetSocketAddress(LOOPBACK, port), 0);
        } catch (BindException taken) {
            throw new BadFile("--port " + port, "in use, or not allowed. Name another, or leave the option out.");
        }
        ReviewServer review = new ReviewServer(desk, server);
        server.createContext("/", review::handle);
        server.setExecutor(review.threads);
        server.start();
        return review;
    }

    /** The report's address. Whoever has it can read and change the marks. */
    public URI address() {
        return URI.create("http://" + LOOPBACK + ":" + server.getAddress().getPort() + prefix);
    }

    @Override
    public void close() {
        server.stop(0);
        threads.shutdown();
    }

    private void handle(HttpExchange exchange) throws IOException {
        try (exchange) {
            Reply reply;
            try {
                reply = answer(exchange);
            } catch (IOException | RuntimeException failure) {
                reply = Reply.problem(500, Failures.explain(failure) + " Mend that, then load this page again.");
            }
            Headers headers = exchange.getResponseHeaders();
            reply.headers().forEach(headers::set);
            headers.set("Cache-Control", "no-store");
            headers.set("X-Content-Type-Options", "nosniff");
            headers.set("X-Frame-Options", "DENY");
            headers.set("Referrer-Policy", "same-origin");
            headers.set("Content-Security-Policy", Pages.POLICY);
            boolean empty =
                    reply.body().length == 0 || exchange.getRequestMethod().equals("HEAD");
            exchange.sendResponseHeaders(reply.status(), empty ? -1 : reply.body().length);
            if (!empty) {
                exchange.getResponseBody().write(reply.body());
            }
        }
    }

    private Reply answer(HttpExchange exchange) throws IOException {
        URI uri = exchange.getRequestURI();
        String path = String.valueOf(uri.getPath());
        boolean post = exchange.getRequestMethod().equals("POST");
        if (!hasToken(path) || !fromOwnPage(exchange.getRequestHeaders(), post)) {
            return Reply.problem(
                    403, "Open the address that \"sudokulab review\" printed. It is new each time the command starts.");
        }
        String page = path.substring(prefix.length());
        if (post && page.equals("mark")) {
            byte[] form = exchange.getRequestBody().readNBytes(MAX_FORM_BYTES + 1);
            return form.length > MAX_FORM_BYTES
                    ? Reply.problem(413, "That is too much text to save. Go back and shorten it.")
                    : desk.save(fields(new String(form, StandardCharsets.UTF_8)));
        }
        if (!List.of("GET", "HEAD").contains(exchange.getRequestMethod())) {
            return Reply.problem(405, "This page can only be read.");
        }
        return desk.show(page, fields(uri.getRawQuery() == null ? "" : uri.getRawQuery()));
    }

    private boolean hasToken(String path) {
        String start = path.substring(0, Math.min(path.length(), prefix.length()));
        return MessageDigest.isEqual(start.getBytes(StandardCharsets.UTF_8), prefix.getBytes(StandardCharsets.UTF_8));
    }

    private boolean fromOwnPage(Headers headers, boolean post) {
        int port = server.getAddress().getPort();
        String host = String.join(",", headers.getOrDefault("Host", List.of()));
        List<String> origin = headers.getOrDefault("Origin", List.of());
        return List.of(LOOPBACK + ":" + port, "localhost:" + port).contains(host)
                && (origin.equals(List.of("http://" + host)) || (origin.isEmpty() && !post));
    }

    private static Map<String, String> fields(String encoded) {
        Map<String, String> fields = new HashMap<>();
        for (String field : encoded.split("&")) {
            String[] parts = field.split("=", 2);
            if (parts.length == 2) {
                fields.put(
                        parts[0],
                        URLDecoder.decode(parts[1], StandardCharsets.UTF_8).replace("\r\n", "\n"));
            }
        }
        return fields;
    }
}
