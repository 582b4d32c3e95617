import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import io.cloudevents.CloudEvent;
import io.cloudevents.core.builder.CloudEventBuilder;
import io.cloudevents.http.HttpMessageFactory;
import io.cloudevents.jackson.JsonFormat;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.HttpURLConnection;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.Executors;

/** Sends and receives with the Java SDK. The protocol is described in ../peer_test.go. */
public final class Peer {
  private static final ObjectMapper JSON = new ObjectMapper();

  private Peer() {}

  private record Order(String url, boolean structured, Map<String, String> attributes, JsonNode data) {}

  private static void send(Order order) throws IOException {
    CloudEventBuilder builder = CloudEventBuilder.v1().withData(JSON.writeValueAsBytes(order.data()));
    order.attributes().forEach(builder::withContextAttribute);
    var connection = (HttpURLConnection) URI.create(order.url()).toURL().openConnection();
    connection.setDoOutput(true);
    var writer = HttpMessageFactory.createWriter(connection::setRequestProperty, body -> {
      try (var out = connection.getOutputStream()) {
        out.write(body);
      } catch (IOException error) {
        throw new UncheckedIOException(error);
      }
    });
    if (order.structured()) {
      writer.writeStructured(builder.build(), JsonFormat.CONTENT_TYPE);
    } else {
      writer.writeBinary(builder.build());
    }
    connection.getInputStream().close();
  }

  private static void receive(HttpExchange exchange, byte[] body) throws IOException {
    CloudEvent event = HttpMessageFactory.createReaderFromMultimap(exchange.getRequestHeaders(), body).toEvent();
    Map<String, String> attributes = new HashMap<>();
    event.getAttributeNames().forEach(name -> attributes.put(name, String.valueOf(event.getAttribute(name))));
    event.getExtensionNames().forEach(name -> attributes.put(name, String.valueOf(event.getExtension(name))));
    var read = Map.of("attributes", attributes, "data", JSON.readTree(event.getData().toBytes()));
    System.out.println(JSON.writeValueAsString(read));
  }

  private static void handle(HttpExchange exchange) throws IOException {
    byte[] body = exchange.getRequestBody().readAllBytes();
    try {
      if (exchange.getRequestURI().getPath().equals("/send")) {
        send(JSON.readValue(body, Order.class));
      } else {
        receive(exchange, body);
      }
      exchange.sendResponseHeaders(202, -1);
    } catch (IOException | RuntimeException error) {
      exchange.sendResponseHeaders(400, 0);
      exchange.getResponseBody().write(error.toString().getBytes(StandardCharsets.UTF_8));
    }
    exchange.close();
  }

  /** Serves until the process is ended. */
  public static void main(String[] arguments) throws IOException {
    HttpServer server = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 128);
    server.createContext("/", Peer::handle);
    server.setExecutor(Executors.newCachedThreadPool());
    server.start();
    System.out.println(server.getAddress().getPort());
  }
}
