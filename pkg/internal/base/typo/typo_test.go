package typo

import (
	"testing"

	"github.com/stretchr/testify/assert"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
)

func TestTheNearestFieldIsSuggestedAtAnyDepth(t *testing.T) {
	for path, meant := range map[string]string{
		"webook":                                  "webhook",
		"EVENTBUSNAME":                            "eventBusName",
		"webhook.a.authSecert":                    "authSecret",
		"webhook.a.b.port.authSecret.nme":         "name",
		"template.volumes[12].secret.secret_name": "secretName",
		"webhook.a.prot":                          "port",
		"type":                                    "",
		"webhook.a.hmacSecret":                    "",
		"webhook.a.authSecret.namespace":          "",
		"source":                                  "",
		"zzz":                                     "",
		"zzz.replicas":                            "",
	} {
		assert.Equal(t, Hint(meant), InField(&eventsv1alpha1.EventSourceSpec{}, path), path)
	}
}
