package rules

var platformRules = []Rule{}
