// Package kafkastress holds the tests, with the build tag stress, that run an EventSource and a Sensor
// on a cluster of Apache Kafka brokers and kill those. They need no Kubernetes cluster.
package kafkastress
