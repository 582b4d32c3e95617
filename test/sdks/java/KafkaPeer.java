import com.fasterxml.jackson.databind.ObjectMapper;
import io.cloudevents.CloudEvent;
import io.cloudevents.core.builder.CloudEventBuilder;
import io.cloudevents.core.message.Encoding;
import io.cloudevents.jackson.JsonFormat;
import io.cloudevents.kafka.CloudEventDeserializer;
import io.cloudevents.kafka.CloudEventSerializer;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.apache.kafka.common.serialization.StringSerializer;

/** Writes the records that stdin lists to a topic with the Java SDK, and then prints all that it reads there. Both are JSON arrays. */
public final class KafkaPeer {
  private static final ObjectMapper JSON = new ObjectMapper();

  private KafkaPeer() {}

  private record Entry(String key, int partition, long timestamp, boolean structured, Map<String, String> attributes, String data) {}

  private static KafkaProducer<String, CloudEvent> producer(String brokers, Encoding encoding) {
    Map<String, Object> settings = Map.of(
        "bootstrap.servers", brokers, "key.serializer", StringSerializer.class, "value.serializer", CloudEventSerializer.class,
        CloudEventSerializer.ENCODING_CONFIG, encoding, CloudEventSerializer.EVENT_FORMAT_CONFIG, JsonFormat.CONTENT_TYPE);
    return new KafkaProducer<>(settings);
  }

  private static void write(String brokers, String topic, Entry[] entries) throws ExecutionException, InterruptedException {
    try (var binary = producer(brokers, Encoding.BINARY); var structured = producer(brokers, Encoding.STRUCTURED)) {
      for (Entry entry : entries) {
        CloudEventBuilder builder = CloudEventBuilder.v1();
        entry.attributes().remove("specversion");
        entry.attributes().forEach(builder::withContextAttribute);
        if (!entry.data().isEmpty()) {
          builder.withData(entry.data().getBytes(StandardCharsets.UTF_8));
        }
        var record = new ProducerRecord<>(topic, null, entry.timestamp(), entry.key(), builder.build());
        (entry.structured() ? structured : binary).send(record).get();
      }
    }
  }

  private static List<Entry> read(String brokers, String topic) {
    List<Entry> entries = new ArrayList<>();
    Map<String, Object> settings = Map.of("bootstrap.servers", brokers, "auto.offset.reset", "earliest");
    try (var consumer = new KafkaConsumer<>(settings, new StringDeserializer(), new CloudEventDeserializer())) {
      var partitions = consumer.partitionsFor(topic).stream().map(found -> new TopicPartition(topic, found.partition())).toList();
      consumer.assign(partitions);
      long count = consumer.endOffsets(partitions).values().stream().mapToLong(Long::longValue).sum();
      while (entries.size() < count) {
        for (var record : consumer.poll(Duration.ofSeconds(1))) {
          CloudEvent event = record.value();
          if (event == null) { // The SDK's own binary record without data.
            count--;
            continue;
          }
          Map<String, String> attributes = new HashMap<>();
          event.getAttributeNames().forEach(name -> attributes.put(name, String.valueOf(event.getAttribute(name))));
          event.getExtensionNames().forEach(name -> attributes.put(name, String.valueOf(event.getExtension(name))));
          String data = event.getData() == null ? "" : new String(event.getData().toBytes(), StandardCharsets.UTF_8);
          entries.add(new Entry(record.key(), record.partition(), record.timestamp(), false, attributes, data));
        }
      }
    }
    return entries;
  }

  /** Takes the brokers and the topic. */
  public static void main(String[] arguments) throws IOException, ExecutionException, InterruptedException {
    write(arguments[0], arguments[1], JSON.readValue(System.in, Entry[].class));
    JSON.writeValue(System.out, read(arguments[0], arguments[1]));
  }
}
