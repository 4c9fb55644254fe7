package dev.precis.engine.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.precis.engine.Analysis;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class LayoutTest {
    /** Each case is a text and its units, with a "!" before those that are not body text. */
    static Stream<Arguments> layouts() {
        return Stream.of(
                layout(
                        "wrapped lines",
                        "The audit found that the night shift had been\r\nrecording freezer temperatures only once a\r\nweek. Daily checks resume on Monday.",
                        "The audit found that the night shift had been recording freezer temperatures only once a week.",
                        "Daily checks resume on Monday."),
                layout(
                        "a wrap before a name",
                        "The contract for the new depot went in the end to\nHarbourline Logistics and its partner Northgate\nFreight. Work starts in May.",
                        "The contract for the new depot went in the end to Harbourline Logistics and its partner Northgate Freight.",
                        "Work starts in May."),
                layout(
                        "a wrap after an abbreviation",
                        "The samples from the east wing were sent to Dr.\nVelland for a second look.",
                        "The samples from the east wing were sent to Dr. Velland for a second look."),
                layout(
                        "a wrap before a number",
                        "The number of vans on the northern route rose to\n12. Two more will follow.",
                        "The number of vans on the northern route rose to 12.",
                        "Two more will follow."),
                layout(
                        "a blank line inside a sentence",
                        "The board will meet again in March to review the\n\n\fplans for the depot.",
                        "The board will meet again in March to review the plans for the depot."),
                layout(
                        "a broken word",
                        "The office stores its files beside the equip-\nment room.",
                        "The office stores its files beside the equipment room."),
                layout(
                        "a compound at the break",
                        "The long-term plan stands, and so does the long-\nterm budget.",
                        "The long-term plan stands, and so does the long-term budget."),
                layout(
                        "a hyphen before a name",
                        "The talks were led by the Anglo-\nIndian delegation.",
                        "The talks were led by the Anglo-Indian delegation."),
                layout(
                        "wrapped Hindi",
                        "नगर निगम ने सोमवार को शहर में नई जल आपूर्ति\nयोजना शुरू की। इससे बारह वार्डों को पानी\nमिलेगा।",
                        "नगर निगम ने सोमवार को शहर में नई जल आपूर्ति योजना शुरू की।",
                        "इससे बारह वार्डों को पानी मिलेगा।"),
                layout(
                        "wrapped Japanese",
                        "来年度から出張の申請はすべて社内ポー\nタルで受け付けることになりました。紙\nの申請書は廃止します。",
                        "来年度から出張の申請はすべて社内ポータルで受け付けることになりました。",
                        "紙の申請書は廃止します。"),
                layout(
                        "bullets",
                        "Changes this quarter:\n- Parking moves to the east gate\n- Badges are renewed online",
                        "Changes this quarter:",
                        "- Parking moves to the east gate",
                        "- Badges are renewed online"),
                layout(
                        "a numbered list",
                        "Before the plumber comes on Monday, do\nthis first:\n1. Close the valve.\n2. Drain the tank into the\n   yard\n3) Call the plumber",
                        "Before the plumber comes on Monday, do this first:",
                        "1. Close the valve.",
                        "2. Drain the tank into the yard",
                        "3) Call the plumber"),
                layout(
                        "contents and a heading",
                        "Contents\nTravel policy ........ 2\nTravel claims ........ 5\n\nTravel policy\nStaff must book travel through the portal. Travel claims are paid within ten days.",
                        "!Contents",
                        "!Travel policy ........ 2",
                        "!Travel claims ........ 5",
                        "!Travel policy",
                        "Staff must book travel through the portal.",
                        "Travel claims are paid within ten days."),
                layout(
                        "a headline as wide as the text",
                        "Harbourline moves its northern warehouse\nThe company told staff about the move on\nMonday. It starts in March.",
                        "!Harbourline moves its northern warehouse",
                        "The company told staff about the move on Monday.",
                        "It starts in March."),
                layout(
                        "marked and numbered headings",
                        "# Why move?\nThe old site floods.\n\n2. Costs\n\nThe move costs less than the repairs.\n\n***\n\nNotes\n=====\nNone so far.",
                        "!# Why move?",
                        "The old site floods.",
                        "!2. Costs",
                        "The move costs less than the repairs.",
                        "!***",
                        "!Notes",
                        "!=====",
                        "None so far."),
                layout("a Japanese notice", "■持ち物\n・社員証\n・昼食\n集合は午前九時です。", "!■持ち物", "・社員証", "・昼食", "集合は午前九時です。"),
                layout(
                        "Japanese dialogue",
                        "「鍵は閉めましたか。」\n「はい、閉めました。」\n二人は事務所を出た。",
                        "「鍵は閉めましたか。」",
                        "「はい、閉めました。」",
                        "二人は事務所を出た。"),
                layout(
                        "reviews, one a line",
                        "Battery dies before lunch\nbattery life is poor\nGREAT SCREEN\nsupport never answered my email",
                        "Battery dies before lunch",
                        "battery life is poor",
                        "GREAT SCREEN",
                        "support never answered my email"),
                layout(
                        "reviews, some with marks",
                        "Battery dies before lunch\nbattery life is poor\nGreat screen!\nDelivery was late\nsupport never answered my email",
                        "Battery dies before lunch",
                        "battery life is poor",
                        "Great screen!",
                        "Delivery was late",
                        "support never answered my email"),
                layout(
                        "lettered items",
                        "To do:\n1) Call the bank\na. Check the keys\nb. Test the alarm\nii. lock up",
                        "To do:",
                        "1) Call the bank",
                        "a. Check the keys",
                        "b. Test the alarm",
                        "ii. lock up"),
                layout(
                        "a citation at the start of a line",
                        "The rust on the cranes was measured by Brannock et al.\n[12] in the spring, as is shown in the upper part of\nFigure 2. Their method is cheap.",
                        "The rust on the cranes was measured by Brannock et al. [12] in the spring, as is shown in the upper part of Figure 2.",
                        "Their method is cheap."),
                layout(
                        "contents without leaders",
                        "Table of Contents\n1 Introduction 3\n2 Leave rules 5\nScope ------- iv\n\nINTRODUCTION\nAll staff get 25 days of leave.",
                        "!Table of Contents",
                        "!1 Introduction 3",
                        "!2 Leave rules 5",
                        "!Scope ------- iv",
                        "!INTRODUCTION",
                        "All staff get 25 days of leave."),
                layout(
                        "headings with dots or a question mark",
                        "Chapter 3. Costs\n\nThe policy covers trips abroad.\n\nU.S. Sales\nSales rose in May by a tenth.\n\nWho pays?\n\nThe office pays for every trip.",
                        "!Chapter 3. Costs",
                        "The policy covers trips abroad.",
                        "!U.S. Sales",
                        "Sales rose in May by a tenth.",
                        "!Who pays?",
                        "The office pays for every trip."),
                layout(
                        "captions and notices",
                        "We use cookies to improve this site.\n\nSales rose in the north.\nFigure 2: Sales by region.\nTable 3 shows the costs.\n\n図1 地域別の売上\n\n© 2026 Harbourline. All rights reserved.",
                        "!We use cookies to improve this site.",
                        "Sales rose in the north.",
                        "!Figure 2: Sales by region.",
                        "Table 3 shows the costs.",
                        "!図1 地域別の売上",
                        "!© 2026 Harbourline. All rights reserved."),
                layout(
                        "a reference list",
                        "Costs were flat.\nReferences\n[1] A. Smith. Rust on cranes. 2019.\nLee, B. (2020). Salt. Nature.\n\n# Appendix\nThe cranes are old.",
                        "Costs were flat.",
                        "!References",
                        "![1] A. Smith. Rust on cranes. 2019.",
                        "!Lee, B. (2020). Salt. Nature.",
                        "!# Appendix",
                        "The cranes are old."),
                layout(
                        "a section that is only called Sources",
                        "Sources\n\nCoal gave a third of the power in 2019.",
                        "!Sources",
                        "Coal gave a third of the power in 2019."),
                layout(
                        "sentences in a list under a title that may mean references",
                        "Sources\n\n- The first spring gives most of the water.\n- The second dries up in summer.",
                        "!Sources",
                        "- The first spring gives most of the water.",
                        "- The second dries up in summer."),
                layout(
                        "pages with form feeds",
                        "Harbour report\n\nThe board met on Monday and agreed that the new\n\n1\n\fHarbour report\n\nDepot Road site will open in spring.\n\n2\n\fHarbour report\nStaff keep their jobs.\n",
                        "!Harbour report",
                        "The board met on Monday and agreed that the new Depot Road site will open in spring.",
                        "!2",
                        "!Harbour report",
                        "Staff keep their jobs."),
                layout(
                        "pages without form feeds",
                        "Sales rose in the north.\nACME Confidential\nPage 1 of 2\nCosts were flat for most of the year, and then fell in the\nACME Confidential\nPage 2 of 2\nwinter.",
                        "Sales rose in the north.",
                        "!ACME Confidential",
                        "!Page 1 of 2",
                        "Costs were flat for most of the year, and then fell in the winter."),
                layout(
                        "a page number above a numbered heading",
                        "Page 1 of 2\n1. Introduction\nThe board met on Monday. It agreed on a plan.",
                        "!Page 1 of 2",
                        "!1. Introduction",
                        "The board met on Monday.",
                        "It agreed on a plan."),
                layout(
                        "a page number above wrapped lines",
                        "Page 1 of 2\nThe board met on Monday and agreed that the new\ndepot will open in spring. Staff keep their jobs.",
                        "!Page 1 of 2",
                        "The board met on Monday and agreed that the new depot will open in spring.",
                        "Staff keep their jobs."),
                layout(
                        "a Japanese page break",
                        "新しい勤怠システムは四月から全社で使われる予\n\n- 1 -\n\n定で、説明会は三月に本社の会議室で開きます。",
                        "新しい勤怠システムは四月から全社で使われる予定で、説明会は三月に本社の会議室で開きます。"),
                layout(
                        "a number that is no page number",
                        "The number of vans on the northern route rose to\n12\nin the spring.",
                        "The number of vans on the northern route rose to 12 in the spring."),
                layout(
                        "remarks that recur",
                        "Lid sticks\n\nToo loud\n\nLid sticks\n\nToo dim\n\nLid sticks",
                        "Lid sticks",
                        "Too loud",
                        "Lid sticks",
                        "Too dim",
                        "Lid sticks"),
                layout(
                        "double spacing",
                        "The committee met on Monday and agreed that the plan\n\nwould go ahead in spring. Work starts in April.",
                        "The committee met on Monday and agreed that the plan would go ahead in spring.",
                        "Work starts in April."),
                layout(
                        "compounds that stand only at a break",
                        "The inter-\nnational team is well-\nknown for its state-of-the-\nart cranes and its follow-\nup work.",
                        "The international team is well-known for its state-of-the-art cranes and its follow-up work."),
                layout(
                        "a narrow Japanese column",
                        "新しい勤怠システムは四月か\nら全社で使われる予定で\nす。説明会は三月に開きま\nす。",
                        "新しい勤怠システムは四月から全社で使われる予定です。",
                        "説明会は三月に開きます。"),
                layout(
                        "Hindi wrapped before a postposition",
                        "नगर निगम\nने सोमवार को शहर में नई जल आपूर्ति योजना शुरू की।",
                        "नगर निगम ने सोमवार को शहर में नई जल आपूर्ति योजना शुरू की।"),
                layout("a heading in lenticular brackets", "【お知らせ】\n※当日は受付不可\n以上です。", "!【お知らせ】", "※当日は受付不可", "以上です。"),
                layout(
                        "Japanese broken after phrases",
                        "本社、移転へ\n会議は火曜日です。\n資料は月曜日までに\nお送りします。",
                        "!本社、移転へ",
                        "会議は火曜日です。",
                        "資料は月曜日までにお送りします。"),
                layout(
                        "a numbered heading with no blank line",
                        "The old site floods.\n2. Costs\nThe move costs less than the repairs.",
                        "The old site floods.",
                        "!2. Costs",
                        "The move costs less than the repairs."),
                layout(
                        "rights reserved at the end of a line",
                        "The depot opens in March.\n\nHarbourline Ltd. ALL RIGHTS RESERVED\n\nHarbourline, सर्वाधिकार सुरक्षित।\n\nHarbourline 無断転載を禁ず。\n\nThe lease has all rights reserved for the port.",
                        "The depot opens in March.",
                        "!Harbourline Ltd. ALL RIGHTS RESERVED",
                        "!Harbourline, सर्वाधिकार सुरक्षित।",
                        "!Harbourline 無断転載を禁ず。",
                        "The lease has all rights reserved for the port."),
                layout(
                        "a last sentence without a mark",
                        "The depot opens in March after a year of work.\n\nStaff keep their jobs",
                        "The depot opens in March after a year of work.",
                        "Staff keep their jobs"));
    }

    private static Arguments layout(String name, String text, String... units) {
        return Arguments.of(name, text, List.of(units));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("layouts")
    void findsTheUnits(String name, String text, List<String> units) {
        assertThat(Engines.STANDARD.analyse(Engines.documents(text), "auto").sentences())
                .map(sentence -> (sentence.body() ? "" : "!") + sentence.text())
                .isEqualTo(units);
    }

    @Test
    void cutsDictationIntoPiecesThatCanBeChosen() {
        String dictation =
                "and then the supplier rang about the pallets ".repeat(200).strip();

        List<String> pieces = Engines.STANDARD.analyse(Engines.documents(dictation), "en").sentences().stream()
                .map(Analysis.AnalysedSentence::text)
                .toList();

        assertThat(pieces).allSatisfy(piece -> assertThat(piece).hasSizeLessThanOrEqualTo(500));
        assertThat(String.join(" ", pieces)).isEqualTo(dictation);
    }
}
