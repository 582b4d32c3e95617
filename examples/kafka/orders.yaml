# Takes the records of the topic "orders" into a Broker that keeps them on Kafka, and copies each to the topic "audit".
# It needs a Kafka at kafka.kafka:9092 that has the topic "orders". See docs/kafka.md.
apiVersion: v1
kind: ConfigMap
metadata:
  name: kafka
data:
  bootstrap.servers: kafka.kafka:9092
  default.topic.partitions: "6"
  default.topic.replication.factor: "1"
---
apiVersion: eventing.knative.dev/v1
kind: Broker
metadata:
  name: orders
  annotations:
    eventing.knative.dev/broker.class: Kafka
spec:
  config: {apiVersion: v1, kind: ConfigMap, name: kafka}
---
apiVersion: sources.knative.dev/v1
kind: KafkaSource
metadata:
  name: orders
spec:
  bootstrapServers: [kafka.kafka:9092]
  topics: [orders]
  sink:
    ref: {apiVersion: eventing.knative.dev/v1, kind: Broker, name: orders}
---
apiVersion: eventing.knative.dev/v1
kind: Trigger
metadata:
  name: audit
  annotations:
    kafka.eventing.knative.dev/delivery.order: ordered
spec:
  broker: orders
  subscriber:
    ref: {apiVersion: eventing.knative.dev/v1alpha1, kind: KafkaSink, name: audit}
---
apiVersion: eventing.knative.dev/v1alpha1
kind: KafkaSink
metadata:
  name: audit
spec:
  bootstrapServers: [kafka.kafka:9092]
  topic: audit
  numPartitions: 6
  replicationFactor: 1
