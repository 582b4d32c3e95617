package components

import (
	operatorv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/operator/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
)

// The components. Each serves the kinds whose descriptions name it.
var (
	Channels  = define("channels", func(s settings) setting { return s.Channels })
	Eventing  = define("eventing", func(s settings) setting { return s.Eventing })
	Kafka     = define("kafka", func(s settings) setting { return s.Kafka })
	Sources   = define("sources", func(s settings) setting { return s.Sources })
	Streams   = define("streams", func(s settings) setting { return s.Streams })
	Consumers = define("consumers", func(s settings) setting { return s.Consumers })
	Exports   = define("exports", func(s settings) setting { return s.Exports })
)

type (
	settings = operatorv1alpha1.Components
	setting  = operatorv1alpha1.ComponentState
)

func define(name string, settingIn func(settings) setting) *Component {
	c := &Component{Name: name, Setting: settingIn}
	for _, kind := range kinds.Ours {
		if kind.Component != name {
			continue
		}
		c.CRDs = append(c.CRDs, kind.CRD())
		if kind.Optional {
			c.Optional = append(c.Optional, kind.CRD())
		}
	}
	return c
}
