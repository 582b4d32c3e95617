package sourcespec

import (
	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/check"
)

func checkAMQP(at check.At, s *eventsv1alpha1.AMQPSource) {}

func checkKafka(at check.At, s *eventsv1alpha1.KafkaSource) {}

func checkMQTT(at check.At, s *eventsv1alpha1.MQTTSource) {}

func checkNATS(at check.At, s *eventsv1alpha1.NATSSource) {}

func checkRedis(at check.At, s *eventsv1alpha1.RedisSource) {}

func checkRedisStream(at check.At, s *eventsv1alpha1.RedisStreamSource) {}
