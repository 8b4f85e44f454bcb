package tablewright.exchange.text;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Puts the game's Spanish terms into English, so that one reader serves both. Other words stay as they are. */
public final class Spanish {
    private static final Pattern WORD = Pattern.compile("\\p{L}+");

    /** Words that English stat blocks never have. */
    private static final Map<String, String> TERMS = pairs("""
            contundente=bludgeoning perforante=piercing cortante=slashing ácido=acid frío=cold fuego=fire
            relámpago=lightning necrótico=necrotic veneno=poison psíquico=psychic radiante=radiant trueno=thunder
            cegado=blinded hechizado=charmed ensordecido=deafened agotamiento=exhaustion cansancio=exhaustion
            asustado=frightened agarrado=grappled incapacitado=incapacitated paralizado=paralyzed
            petrificado=petrified envenenado=poisoned derribado=prone tumbado=prone apresado=restrained
            aturdido=stunned inconsciente=unconscious fuerza=Strength destreza=Dexterity constitución=Constitution
            inteligencia=Intelligence sabiduría=Wisdom carisma=Charisma diminuto=Tiny diminuta=Tiny pequeño=Small
            pequeña=Small mediano=Medium mediana=Medium grande=Large enorme=Huge gargantuesco=Gargantuan
            gargantuesca=Gargantuan bestia=beast gigante=giant humanoide=humanoid dragón=dragon muerto=undead
            monstruosidad=monstrosity pies=ft caminando=walk volando=fly volar=fly nadando=swim nadar=swim
            trepando=climb trepar=climb excavando=burrow excavar=burrow percepción=Perception sigilo=Stealth
            atletismo=Athletics acrobacias=Acrobatics engaño=Deception intimidación=Intimidation
            perspicacia=Insight persuasión=Persuasion supervivencia=Survival oscuridad=darkvision impacto=Hit
            alcance=reach objetivo=target criatura=creature ataque=attack ataques=attacks multiataque=Multiattack
            recarga=Recharge más=plus mágicos=magical""");

    private static final List<Map.Entry<Pattern, String>> PHRASES = List.of(
            phrase("attack (?:de|con) (?:arma|conjuro) cuerpo a cuerpo", "Melee Attack"),
            phrase("attack (?:de|con) (?:arma|conjuro) a distancia", "Ranged Attack"),
            phrase("al attack|(?:a|para) impactar", "to hit"),
            phrase("(?:puntos? )?de daño (?:de |por )?(\\p{L}+)", "$1 damage"),
            phrase("una tirada de salvación de (\\p{L}+) (?:con )?CD (\\d+)", "DC $2 $1 saving throw"),
            phrase("si el target es una creature", "if the target is a creature"),
            phrase("debe (?:superar|hacer|realizar)", "must make"),
            phrase("para no (?:quedar|ser)|o (?:quedará|será)", "or be"),
            phrase("\\bun target", "one target"),
            phrase("\\bdos\\b", "two"),
            phrase("\\btres\\b", "three"),
            phrase("no undead|undead viviente", "undead"),
            phrase("no magical", "nonmagical"),
            phrase("visión en la darkvision", "darkvision"),
            phrase("Perception pasiva", "passive Perception"));

    private Spanish() {}

    /** English text comes back as it is. */
    public static String toEnglish(String text) {
        if (!hasTerm(text.toLowerCase(Locale.ROOT))) return text;
        var english = WORD.matcher(text).replaceAll(word -> TERMS.getOrDefault(lower(word), word.group()));
        for (var phrase : PHRASES) {
            english = phrase.getKey().matcher(english).replaceAll(phrase.getValue());
        }
        return english;
    }

    /** Every text of every creature comes by here, so this does without a pattern. */
    private static boolean hasTerm(String text) {
        for (int start = 0, end = 0; end <= text.length(); end++) {
            if (end < text.length() && Character.isLetter(text.charAt(end))) continue;
            if (end - start > 2 && TERMS.containsKey(text.substring(start, end))) return true;
            start = end + 1;
        }
        return false;
    }

    private static String lower(MatchResult word) {
        return word.group().toLowerCase(Locale.ROOT);
    }

    private static Map.Entry<Pattern, String> phrase(String spanish, String english) {
        return Map.entry(Pattern.compile(spanish, Pattern.CASE_INSENSITIVE), english);
    }

    private static Map<String, String> pairs(String table) {
        return Stream.of(table.split("\\s+"))
                .map(pair -> pair.split("=", 2))
                .collect(Collectors.toMap(pair -> pair[0], pair -> pair[1]));
    }
}
