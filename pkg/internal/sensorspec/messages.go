package sensorspec

import (
	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/check"
)

func checkHTTP(at check.At, t *eventsv1alpha1.HTTPTrigger, later Later) {}

func checkKafka(at check.At, t *eventsv1alpha1.KafkaTrigger, later Later) {}

func checkNATS(at check.At, t *eventsv1alpha1.NATSTrigger, later Later) {}

func checkSlack(at check.At, t *eventsv1alpha1.SlackTrigger, later Later) {}

func checkEmail(at check.At, t *eventsv1alpha1.EmailTrigger, later Later) {}

func checkLog(at check.At, t *eventsv1alpha1.LogTrigger, later Later) {}
