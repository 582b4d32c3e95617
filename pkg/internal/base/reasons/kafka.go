package reasons

// InvalidConfig is a ConfigMap or a Secret that a Kafka Broker, a KafkaSource or a KafkaSink cannot use.
var InvalidConfig = define("InvalidConfig", followCause)
