# What a caster takes by default. Within a spell level, an earlier one comes first.
[eldritch-blast, fire-bolt, sacred-flame, vicious-mockery, produce-flame, ray-of-frost, shillelagh, guidance,
 shocking-grasp, mage-hand, chill-touch, spare-the-dying, minor-illusion, prestidigitation, acid-splash, poison-spray,

 magic-missile, healing-word, hunters-mark, guiding-bolt, shield, mage-armor, bless, cure-wounds, hellish-rebuke,
 burning-hands, faerie-fire, thunderwave, sleep, entangle, hideous-laughter, shield-of-faith, inflict-wounds,
 divine-favor, command, bane, detect-magic, heroism, longstrider, false-life, protection-from-evil-and-good,

 spiritual-weapon, scorching-ray, moonbeam, shatter, hold-person, misty-step, spike-growth, lesser-restoration, web, aid,
 mirror-image, flaming-sphere, branding-smite, invisibility, blindness-deafness, barkskin, acid-arrow,

 fireball, spirit-guardians, call-lightning, counterspell, hypnotic-pattern, revivify, mass-healing-word,
 lightning-bolt, haste, dispel-magic, fear, slow, fly, vampiric-touch, protection-from-energy,

 ice-storm, banishment, blight, guardian-of-faith, greater-invisibility, wall-of-fire, death-ward, dimension-door,
 stoneskin, polymorph, confusion, freedom-of-movement,

 cone-of-cold, flame-strike, mass-cure-wounds, hold-monster, insect-plague, greater-restoration, cloudkill,
 dominate-person, raise-dead, wall-of-force,

 chain-lightning, heal, disintegrate, harm, circle-of-death, sunbeam, blade-barrier, irresistible-dance, eyebite,

 finger-of-death, fire-storm, prismatic-spray, delayed-blast-fireball, arcane-sword, regenerate, resurrection,

 sunburst, power-word-stun, holy-aura, incendiary-cloud, dominate-monster, feeblemind,

 meteor-swarm, mass-heal, power-word-kill, foresight, storm-of-vengeance]
