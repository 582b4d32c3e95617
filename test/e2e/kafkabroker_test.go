//go:build e2e

package e2e

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/twmb/franz-go/pkg/kgo"

	"github.com/millrace-dev/millrace/test/brokers"
	"github.com/millrace-dev/millrace/test/kafkatest"
)

func TestTheKafkaExampleCarriesRecordsThroughARolloutAndDeletesOnlyTheBrokersTopic(t *testing.T) {
	t.Parallel()
	s, server := newSpace(t), brokers.Kafka(t, nodeAddress)
	orders, audit := kafkatest.Open(t, server.Address, "orders"), kafkatest.Open(t, server.Address, "audit")
	orders.Create(1, nil)
	example, err := os.ReadFile("../../examples/kafka/orders.yaml")
	require.NoError(t, err)
	s.apply(`{apiVersion: v1, kind: Secret, metadata: {name: login}, stringData: {protocol: SASL_PLAINTEXT, sasl.mechanism: SCRAM-SHA-512, user: %s, password: %s}}`,
		brokers.Username, brokers.Password)
	s.apply("%s", strings.NewReplacer(
		"bootstrap.servers: kafka.kafka:9092", "auth.secret.ref.name: login\n  bootstrap.servers: "+server.SASLAddress, "kafka.kafka:9092", server.Address,
	).Replace(string(example)))
	s.awaitReady("broker/orders", "kafkasink/audit", "trigger/audit", "kafkasource/orders")

	var want []string
	produce := func(count int) {
		var records []*kgo.Record
		for range count {
			want = append(want, fmt.Sprint(len(want)))
			records = append(records, &kgo.Record{Key: []byte("customer"), Value: []byte(want[len(want)-1])})
		}
		orders.Produce(records...)
	}
	former := s.kubectl("get", "pods", "-oname")
	produce(100)
	s.kubectl("delete", "pods", "--all", "--wait=false")
	produce(100)
	eventually(t, "the records to reach the sink's topic", func() bool { return len(audit.Records()) >= len(want) })
	var got []string
	for _, record := range audit.Records() {
		got = append(got, string(record.Value))
	}
	assert.Equal(t, want, got)
	s.awaitGone(strings.Fields(former)...)
	eventually(t, "Knative's address to take an event", func() bool {
		return send(t, "http://kafka-sink-ingress.knative-eventing.svc.cluster.local/"+s.name+"/audit", "direct") == accepted
	})

	own := kafkatest.Open(t, server.Address, "knative-broker-"+s.name+"-orders")
	require.NoError(t, own.Describe().Err)
	s.kubectl("delete", "kafkasource/orders", "trigger/audit", "broker/orders", "kafkasink/audit")
	s.awaitGone("deployment/imc-dispatcher")
	require.Error(t, own.Describe().Err)
	assert.Greater(t, len(audit.Records()), len(want))
}
