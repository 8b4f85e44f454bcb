# What the homebrew editor holds for a new entry of each kind.
race: {gives: [scores: {by: {con: 2}}, speed: {feet: 30}, languages: {keys: [common]}]}
subrace: {gives: [scores: {by: {con: 1}}]}
background: {gives: [skills: {}]}
subclass: {parts: [{level: 3}]}
class: {gives: [hit-die: {sides: 8}, saves: {}, weapons: {keys: [simple]}], parts: [{level: 1}]}
feat: {}
feature: {}
style: {}
option: {}
